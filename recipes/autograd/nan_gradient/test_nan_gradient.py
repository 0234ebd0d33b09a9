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


def test_the_clamp_guards_both_ends(rerun):
    run = rerun(cosines=[-1.0, -0.6])
    assert_same(run.gradients["acos, clamped"], [0, -1.25], dtype="float32")
    assert_same(
        run.losses["acos, clamped"], np.arccos(np.float32([-0.9999, -0.6])).sum(), dtype="float32"
    )


@pytest.mark.only("torch", "paddle")
def test_the_logarithm_is_named(run, framework):
    assert ("'LogBackward0' returned nan" if framework == "torch" else "log_grad") in run.printed
