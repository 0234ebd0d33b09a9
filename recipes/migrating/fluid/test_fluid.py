import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("fluid", "paddle", "tensorflow", "torch")
def test_every_version_follows_gradient_descent(run):
    x = np.column_stack([run.rows, np.ones(2)])
    weights, expected = np.array([[0.5], [0.5], [0.5], [0.0]]), []
    for _ in range(3):
        error = x @ weights - run.targets
        expected.append(np.mean(error**2))
        weights -= 0.01 * 2 * x.T @ error / len(x)
    # The later errors are small differences of float32 numbers near 5.
    assert_same(run.losses, expected, atol=1e-6)


@pytest.mark.only("paddle")
def test_neither_fluid_nor_base_has_the_old_api(run):
    assert "ModuleNotFoundError: No module named 'paddle.fluid'" in run.printed
    for name in ("fluid", "data", "fc", "optimizer", "to_variable"):
        assert f"has no attribute '{name}'" in run.printed
    assert "'data()' is only supported in static graph mode" in run.printed


@pytest.mark.only("tensorflow")
def test_a_placeholder_needs_a_graph(run):
    assert "RuntimeError: tf.placeholder() is not compatible with eager" in run.printed
