import numpy as np
import pytest

from danfang.checks import assert_same


def rows(run):
    x = np.array(run.samples)
    return 2 * (x @ run.weights)[:, None] * x


def test_sum_mean_and_jacobian(run):
    assert_same(run.x, run.samples, dtype="float32")
    assert_same(run.jacobian, rows(run), dtype="float32")
    assert_same(run.of_sum, rows(run).sum(0), dtype="float32")
    assert_same(run.of_mean, rows(run).mean(0), dtype="float32")


def test_only_pytorch_refuses_a_vector(run, framework):
    assert ("only for scalar outputs" in run.printed) == (framework == "torch")


@pytest.mark.only("torch")
def test_the_argument_of_backward_weights_the_losses(pasted):
    run = pasted("""
        v = torch.tensor([1.0, 0.0, -2.0], device=device)
        per_sample(w).backward(v)
        weighted = w.grad
        """)
    assert_same(run.weighted, run.v @ rows(run), dtype="float32")
