import numpy as np

from danfang.checks import assert_same


def rows(run):
    x = np.array(run.samples)
    return 2 * (x @ run.weights)[:, None] * x


def test_sum_mean_and_jacobian(run):
    assert_same(run.jacobian, rows(run), dtype="float32")
    assert_same(run.of_sum, rows(run).sum(0), dtype="float32")
    assert_same(run.of_mean, rows(run).mean(0), dtype="float32")


def test_only_pytorch_refuses_a_vector(run, framework):
    assert ("only for scalar outputs" in run.printed) == (framework == "torch")


def test_the_penalty_counts_only_when_recorded(run):
    x, w = np.array(run.samples), np.array(run.weights)
    assert_same(run.penalised["constant"], rows(run).sum(0), dtype="float32")
    assert_same(run.penalised["recorded"], rows(run).sum(0) + 2 * len(x) * w, dtype="float32")
    assert run.printed.count(f"loss {np.square(x @ w).sum() + len(x) * w @ w},") == 2
