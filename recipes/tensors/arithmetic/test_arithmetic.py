import re

import numpy as np
import pytest

from danfang.checks import assert_same, printed_tensor

A, B = np.float32([[1, 2], [3, 4]]), np.float32([[2, 4], [1, 8]])
BATCH = np.stack([A, B])
EXPECTED = {
    "a + b": A + B,
    "a - b": A - B,
    "a * b": A * B,
    "a / b": A / B,
    "a ** 2": A**2,
    "a @ b": A @ B,
    "a @ b.T": A @ B.T,
    "batch @ b": BATCH @ B,
    "batch.mT": BATCH.swapaxes(1, 2),
    "a + row": A + np.float32([1, 2]),
}


def test_results_agree_with_numpy(run):
    assert_same(run.a, A)
    assert_same(run.b, B)
    for name, expected in EXPECTED.items():
        assert_same(run.results[name], expected)


@pytest.mark.only("torch", "libtorch")
def test_mm_refuses_a_batch(run):
    assert re.search(r"Error: .*self must be a matrix", run.printed)


@pytest.mark.only("libtorch")
def test_cpp_agrees_with_numpy(run):
    for name in ("a + b", "a * b", "a / b", "a ** 2", "a @ b", "a @ b.T", "batch @ b"):
        assert_same(printed_tensor(run, name), EXPECTED[name])


def test_matmul_takes_several_batch_axes_and_a_column(pasted):
    run = pasted("heads, projected = batch[None] @ batch[:, None], a @ row[:, None]")
    assert_same(run.heads, BATCH[None] @ BATCH[:, None])
    assert_same(run.projected, A @ A[0][:, None])


@pytest.mark.only("torch")
def test_torchs_matmul_takes_a_vector(pasted):
    run = pasted("projected = torch.matmul(batch, row)")
    assert_same(run.projected, BATCH @ A[0])


@pytest.mark.only("torch")
def test_a_batched_product_needs_equal_inner_sizes(run):
    assert "Expected size for first two dimensions of batch2 tensor" in run.printed
    assert_same(run.gram, run.wide @ run.wide.swapaxes(1, 2))
