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
    "a + integers": A + np.float32([1, 2]),
}


def test_results_agree_with_numpy(run):
    for name, expected in EXPECTED.items():
        assert_same(run.results[name], expected)


def test_dividing_integers_gives_floats(run, framework):
    dtype = "float64" if framework == "tensorflow" else "float32"
    assert_same(run.results["integers / 2"], [0.5, 1], dtype=dtype)


@pytest.mark.only("tensorflow", "paddle")
def test_integers_and_floats_do_not_mix(run, framework):
    assert re.search(r"Error: .*float.*int(32|64)", run.printed)
    assert ("cannot compute AddV2" in run.printed) == (framework == "tensorflow")


@pytest.mark.only("torch", "libtorch")
def test_mm_refuses_a_batch(run):
    assert re.search(r"Error: .*self must be a matrix", run.printed)


@pytest.mark.only("libtorch")
def test_cpp_agrees_with_numpy(run):
    for name in ("a + b", "a * b", "a / b", "a ** 2", "a @ b", "a @ b.T", "batch @ b"):
        assert_same(printed_tensor(run, name), EXPECTED[name])
