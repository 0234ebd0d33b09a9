import numpy as np
import pytest

from danfang.checks import assert_same


def test_every_loss_is_finite(run):
    expected = {
        "where after log": np.log(4),
        "where before log": np.log(4),
        "mask after sqrt": 2,
        "distance": 0,
        "distance, eps inside": 0.01,
        "built-in norm": 0,
        "built-in std": 0,
        "acos": np.arccos(0.6),
        "acos, clamped": np.arccos(np.float32([0.9999, 0.6])).sum(),
    }
    for name, loss in expected.items():
        assert_same(run.losses[name], loss, dtype="float32")
    assert_same(run.cases["distance"][0], 0, dtype="float32")  # one distance, not one per axis
    assert_same(run.b, run.equal, dtype="float32")


def test_a_singular_point_spoils_the_gradient(run, framework):
    expected = {
        "where after log": [np.nan, 0.25],
        "mask after sqrt": [0 if framework == "tensorflow" else np.nan, 0.25],
        "distance": [np.nan, np.nan],
        "built-in std": [0, 0] if framework == "torch" else [np.nan, np.nan],
        "acos": [-np.inf, -1.25],
    }
    for name, gradient in expected.items():
        assert_same(run.gradients[name], gradient, dtype="float32", nan_ok=True)


def test_a_safe_input_mends_it(run):
    assert_same(run.gradients["where before log"], [0, 0.25], dtype="float32")
    assert_same(run.gradients["distance, eps inside"], [0, 0], dtype="float32")
    assert_same(run.gradients["built-in norm"], [0, 0], dtype="float32")
    assert_same(run.gradients["acos, clamped"], [0, -1.25], dtype="float32")


def test_the_guards_hold_for_negative_inputs_too(rerun, framework):
    run = rerun(cosines=[-1.0, -0.6], values=[-1.0, 0.0, 0.25])
    for name in "where after log", "where before log":
        assert_same(run.cases[name][0], [0, 0, np.log(0.25)], dtype="float32")
    assert_same(run.gradients["where before log"], [0, 0, 4], dtype="float32")
    if framework == "paddle":
        assert_same(run.loss, np.log(0.25), dtype="float32")
    assert_same(run.gradients["acos, clamped"], [0, -1.25], dtype="float32")
    assert_same(
        run.losses["acos, clamped"], np.arccos(np.float32([-0.9999, -0.6])).sum(), dtype="float32"
    )


@pytest.mark.only("torch", "paddle")
def test_the_logarithm_is_named(run, framework):
    assert ("'LogBackward0' returned nan" if framework == "torch" else "log_grad") in run.printed
    if framework == "paddle":  # the forward pass gave no sign of it
        assert_same(run.loss, np.log(4), dtype="float32")


@pytest.mark.only("paddle")
def test_paddles_relu_hides_a_nan_from_the_loss_but_not_from_the_gradient(run, device):
    assert_same(run.spoiled, [np.nan, 1], dtype="float32", nan_ok=True)
    assert_same(run.weight, [2, 3], dtype="float32")
    assert device != "cpu" or run.hidden == 3


def test_what_does_not_help(pasted, framework, device):
    run = pasted(
        {
            "torch": """
            (outside,) = torch.autograd.grad((a - b).square().sum().sqrt() + eps, a)
            (slope,) = torch.autograd.grad((a - b).sum(), a)
            bound = torch.tensor(1 - eps).half()
            through_relu = (outside.cpu() * 2).relu()
            finite = outside.isfinite().all()
            """,
            "tensorflow": """
            with tf.GradientTape() as tape:
                distance = tf.sqrt(tf.reduce_sum(tf.square(a - b))) + eps
            outside, bound = tape.gradient(distance, a), tf.cast(1 - eps, tf.float16)
            with tf.device("CPU"):
                through_relu = tf.nn.relu(outside * 2)
            finite = tf.reduce_all(tf.math.is_finite(outside))
            """,
            "paddle": """
            (outside,) = paddle.grad((a - b).square().sum().sqrt() + eps, a)
            (slope,) = paddle.grad((a - b).sum(), a)
            bound = paddle.to_tensor(1 - eps, "float16")
            through_relu = paddle.nn.functional.relu(outside.cpu() * 2)
            finite = outside.isfinite().all()
            """,
        }
    )
    assert np.isnan(run.outside).all()
    assert not run.finite
    assert run.bound == 1
    if framework != "tensorflow":  # b is a fixed point, which does not move with a
        assert_same(run.slope, [1, 1], dtype="float32")
    if device == "cpu":
        expected = [0 if framework == "paddle" else np.nan] * 2
        assert_same(run.through_relu, expected, dtype="float32", nan_ok=True)


@pytest.mark.only("tensorflow")
def test_the_norm_of_keras_is_not_safe(pasted):
    run = pasted("""
        import keras
        with tf.GradientTape() as tape:
            norm = keras.ops.norm(a - b)
        gradient = tape.gradient(norm, a)
        """)
    assert np.isnan(run.gradient).all()


@pytest.mark.only("paddle")
def test_paddles_loss_stays_finite_with_nan_weights(pasted):
    run = pasted("""
        paddle.set_device("cpu")
        model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU(), paddle.nn.Linear(3, 1))
        optimizer = paddle.optimizer.SGD(0.1, parameters=model.parameters())
        model(paddle.to_tensor([[float("nan"), 1.0]])).sum().backward()
        optimizer.step()
        weight, later = model[0].weight, model(paddle.ones([4, 2]))
        """)
    assert np.isnan(run.weight[0]).all()
    assert np.isfinite(run.later).all()
