import numpy as np

from danfang.checks import assert_same

X = np.sin(np.arange(27)).reshape(9, 3)
Y = np.array([4.0, -3.0, 5.0, 2.0, -6.0, 3.0, 0.5, -0.4, 0.3])


def trained(last_shares):
    """Two steps. The first is clipped; the second is not, or clipping would hide its scale."""
    weight = np.array([0.5, -0.3, 0.2])
    gradient = 2 * X[:6].T @ (X[:6] @ weight - Y[:6]) / 6
    assert np.linalg.norm(gradient) > 2
    weight -= 0.1 * 2 * gradient / np.linalg.norm(gradient)
    gradient = 2 * X[6:].T @ ((X[6:] @ weight - Y[6:]) * last_shares)
    assert np.linalg.norm(gradient) < 2
    return weight - 0.1 * gradient


def test_accumulating_equals_the_big_batch(run):
    assert_same(run.big, trained(1 / 3), dtype="float32", atol=1e-6)
    assert_same(run.accumulated, trained(1 / 3), dtype="float32", atol=1e-6)


def test_a_fixed_divisor_misweights_the_last_group(run):
    assert_same(run.divided, trained([1 / 6, 1 / 6, 1 / 3]), dtype="float32", atol=1e-6)
    assert np.abs(run.divided - run.big).max() > 1e-3
