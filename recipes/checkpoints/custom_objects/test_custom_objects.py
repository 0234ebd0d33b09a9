import pytest

from danfang.checks import assert_same


@pytest.mark.only("tensorflow")
def test_the_whole_layer_comes_back(run):
    assert_same(run.predicted, run.expected, rtol=0)
    assert run.x.shape == run.predicted.shape == (1, 3)


@pytest.mark.only("tensorflow")
def test_each_omission_is_refused_and_the_weights_survive(run):
    assert run.refused == ["NoConfig", "NoOptions", "ShortConfig"]
    assert "must override `get_config()`" in run.printed
    assert "got an unexpected keyword argument 'name'" in run.printed
    assert "missing 1 required positional argument: 'scale'" in run.printed
    assert_same(run.rescued, run.saved, rtol=0)
    kernel, bias = run.rebuilt
    assert_same(run.rescued, 1 + 0.5 * (run.x @ kernel + bias), atol=2e-3)


@pytest.mark.only("tensorflow")
def test_nested_layers_and_plain_arguments(pasted):
    run = pasted("""
        import tempfile

        class Scale(keras.layers.Layer):
            def __init__(self, factor, **options):
                super().__init__(**options)
                self.factor = factor

            def call(self, x):
                return self.factor * x

        nested = Residual(Residual(keras.layers.Dense(2), 2.0), 3.0)
        model, x = keras.Sequential([keras.Input([4, 2]), nested, Scale(5.0)]), tf.ones([3, 4, 2])
        with tempfile.TemporaryDirectory() as folder:
            model.save(f"{folder}/m.keras")
            loaded = keras.saving.load_model(f"{folder}/m.keras", custom_objects={"Scale": Scale})
        before, after = model(x), loaded(x)
        dense = nested.inner.inner(x)
        alone = Residual(keras.layers.Dense(2), 1.0)
        alone.build((None, 2))
        built = [list(weight.shape) for weight in alone.weights]
    """)
    assert_same(run.after, run.before, rtol=0)
    assert_same(run.before, 5 * (run.x + 3 * (run.x + 2 * run.dense)), atol=1e-4)
    assert run.built == [[2, 2], [2]]  # without a call, so that a load has weights to fill
