import numpy as np
import pytest

from danfang.checks import assert_same


def test_a_third_kind_of_layer_depends_on_the_mode(run):
    # Linear, LayerNorm, dropout, BatchNorm, and RReLU or noise.
    assert list(run.differs.values()) == [False, False, True, True, True]
    assert [weight.shape for weight in run.tried[0]] == [(4, 4), (4,)]  # it keeps the width


def test_eval_mode_still_gives_gradients(run):
    x = np.linspace(-4, -1, 64).reshape(16, 4)
    assert_same(run.x, x, dtype="float32")
    # The sum of each input, since dropout lets all of them through. The margin is for TF32.
    assert_same(run.gradient.ravel(), x.sum(0), dtype="float32", rtol=1e-3)


@pytest.mark.only("torch", "paddle")
def test_no_grad_stops_recording_and_functional_dropout_ignores_the_mode(run):
    assert run.recorded is False
    assert run.functional_drops is True


@pytest.mark.only("torch", "paddle")
def test_functional_dropout_follows_the_flag_that_it_is_given(run):
    assert "repeatable without eval(): False" in run.printed
    assert "repeatable after eval(): True" in run.printed


@pytest.mark.only("tensorflow")
def test_a_plain_keras_call_is_inference(run):
    assert_same(run.undropped, run.predicted, dtype="float32")
    assert not np.allclose(run.trained_on, run.predicted)


@pytest.mark.only("tensorflow")
def test_a_plain_call_inside_a_layer_inherits_the_mode(pasted):
    run = pasted("""
        class Block(layers.Layer):
            def __init__(self):
                super().__init__()
                self.drop = layers.Dropout(0.5)
            def call(self, x):
                return self.drop(x)
        outputs = [Block()(x, training=mode) for mode in (True, False)]
        kept, noise = model.layers[0](x, training=True) / x, layer(tf.zeros([999, 4]), training=True)
        alone = tried[2](x, training=True) / x
    """)
    assert [(output == 0).any() for output in run.outputs] == [True, False]
    # In training, dropout zeroes or doubles each value, and the noise has a deviation of 1.
    assert set(run.kept.round(3).ravel()) == set(run.alone.round(3).ravel()) == {0, 2}
    assert run.noise.std() == pytest.approx(1, abs=0.1)
