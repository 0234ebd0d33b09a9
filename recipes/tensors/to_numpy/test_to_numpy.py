import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_values_arrive(run):
    assert_same(run.array, run.values, dtype="float32")
    assert_same(run.widened, run.values, dtype="float32")
    assert f"through float32: {np.float32(run.values)}" in run.printed


@pytest.mark.only("torch")
def test_torch_refuses_gradients_the_gpu_and_bfloat16(run, device):
    assert "RuntimeError: Can't call numpy() on Tensor that requires grad" in run.printed
    assert ("TypeError: can't convert cuda" in run.printed) == (device == "gpu")
    assert "TypeError: Got unsupported ScalarType BFloat16" in run.printed
    assert_same(run.forced, run.values, dtype="float32")
    assert f"forced: {np.float32(run.values)}" in run.printed


def test_only_torch_shares_memory_with_the_array(run, framework):
    if framework == "torch":
        assert_same(run.on_cpu, [9, 2.5], dtype="float32")
    else:
        assert_same(run.x, run.values, dtype="float32")
        assert_same(run.written, [9, 2.5], dtype="float32")


@pytest.mark.only("tensorflow")
def test_tensorflow_keeps_bfloat16(run):
    assert "2.5] bfloat16" in run.printed


@pytest.mark.only("tensorflow")
def test_a_traced_tensor_has_no_values(run):
    assert "object has no attribute 'numpy'" in run.printed
    assert re.search(r"^AttributeError: '\w*Tensor' object", run.printed, re.MULTILINE)
    assert_same(run.doubled, [2, 5], dtype="float32")


@pytest.mark.only("paddle")
def test_paddle_hands_over_the_bits_of_bfloat16(run):
    assert_same(run.bits, np.float32(run.values).view(np.uint32) >> 16, dtype="uint16")


@pytest.mark.only("paddle")
def test_paddle_converts_a_tensor_that_needs_gradients(run):
    assert "needs gradients: True" in run.printed


@pytest.mark.only("torch")
def test_a_copied_array_of_weights_misses_a_later_update(pasted):
    run = pasted("""
        weight = torch.nn.Parameter(torch.ones(2, 3))
        shared, kept = weight.detach().cpu().numpy(), weight.detach().cpu().numpy().copy()
        torch.nn.init.zeros_(weight)
        """)
    assert_same(run.shared, np.zeros((2, 3), "float32"))
    assert_same(run.kept, np.ones((2, 3), "float32"))
