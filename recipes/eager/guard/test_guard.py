import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_training_is_gradient_descent(run):
    assert_same([run.x, run.y], [run.xs, run.ys], dtype="float32")
    x, y = np.c_[run.xs, np.ones(3)], np.ravel(run.ys)
    weights, losses = np.zeros(2), []
    for _ in range(10):
        error = x @ weights - y
        losses.append(np.mean(error**2))
        weights -= 0.1 * 2 * x.T @ error / len(y)
    # The last errors are small differences of float32 numbers near 5.
    assert_same(run.losses, losses, atol=1e-6)


@pytest.mark.only("tensorflow", "paddle", "fluid")
def test_weights_made_in_graph_mode_fail_in_eager_mode(run, framework):
    words = {
        "tensorflow": "is out of scope and cannot be used here",
        "paddle": "argument 'weight' (position 1) must be Tensor, but got",
        "fluid": "matmul(): incompatible function arguments",
    }
    assert words[framework] in run.printed


@pytest.mark.only("fluid")
def test_data_needs_the_guard_too(run):
    assert "We Only support to_variable in imperative mode" in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_switches_switch(run, framework):
    modes = [line.endswith("True") for line in run.printed.splitlines() if line.startswith("eager")]
    expected = {"paddle": [True, True, False, True], "fluid": [False, True]}
    assert modes == expected.get(framework, [True, False, True])


@pytest.mark.only("torch")
def test_the_compiled_model_is_a_wrapper_with_the_same_parameters(pasted):
    assert pasted("found = compiled is model, compiled.weight is model.weight").found == (
        False,
        True,
    )


@pytest.mark.only("tensorflow")
def test_the_module_built_eagerly_nears_the_line(pasted):
    run = pasted("name, fitted = model.name, [model.slope, model.bias]")
    assert run.name == "line"
    assert_same(run.fitted, [2, 1], dtype="float32", atol=0.2)


@pytest.mark.only("paddle")
def test_the_layer_that_fails_has_the_shape_of_the_one_that_trains(pasted):
    run = pasted("shapes = [list(layer.weight.shape) for layer in (built_outside, model)]")
    assert run.shapes == [[1, 1], [1, 1]]


@pytest.mark.only("fluid")
def test_a_classifier_is_trained_and_its_weights_come_out(pasted):
    run = pasted("""
        import numpy as np
        def make_model():
            zero = fluid.initializer.Constant(0.0)
            return fluid.dygraph.Sequential(fluid.dygraph.Linear(3, 2, param_attr=zero, act="softmax"))
        def loss_fn(probabilities, labels):
            return fluid.layers.mean(fluid.layers.cross_entropy(probabilities, labels))
        batches = iter([(np.ones((4, 3), "float32"), np.zeros((4, 1), "int64"))])
        weights, losses = train(make_model, loss_fn, batches, rate=2.0)
    """)
    assert_same(run.losses, [np.log(2)])
    assert_same(run.weights["0.weight"], [[1, -1]] * 3, dtype="float32")
