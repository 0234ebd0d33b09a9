import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_run_time_size_gives_the_mean(run):
    assert_same(run.mean, np.mean(run.rows, axis=0), dtype="float32")


@pytest.mark.only("tensorflow")
def test_none_and_numpy_are_refused(run):
    assert "while tracing: (None, 3)" in run.printed
    assert "ValueError: None values not supported" in run.printed
    assert "TypeError: Failed to convert elements of [None, -1]" in run.printed
    assert "ValueError: Cannot convert a partially known TensorShape" in run.printed
    assert "TypeError: 'NoneType' object cannot be interpreted as an integer" in run.printed
    assert "NotImplementedError: Cannot convert a symbolic" in run.printed


@pytest.mark.only("tensorflow")
def test_numpy_function_loses_the_shape_until_it_is_declared(run):
    assert "after numpy_function: <unknown>" in run.printed
    assert "ValueError: as_list() is not defined on an unknown TensorShape" in run.printed
    assert "ValueError: Cannot take the length of shape with unknown rank" in run.printed
    assert "ValueError: 'images' contains no shape" in run.printed
    assert "after ensure_shape: (None, 3)" in run.printed
    assert_same(run.roots, np.sqrt(run.rows), dtype="float32")


@pytest.mark.only("torch")
def test_len_and_numpy_keep_the_example(run):
    if run.has_trace:
        assert_same(run.wrong, np.sum(run.rows, axis=0) / 2, dtype="float32")
        assert_same(run.constant, np.mean(run.rows[:2], axis=0), dtype="float32")
        assert "TracerWarning: Using len to get tensor shape" in run.printed
        assert "TracerWarning: Converting a tensor to a NumPy array" in run.printed


@pytest.mark.only("torch")
def test_export_refuses_len(run):
    assert "UserError: Constraints violated" in run.printed


@pytest.mark.only("paddle")
def test_unconverted_code_divides_by_minus_one(run):
    assert "while tracing: [-1, 3]" in run.printed
    assert_same(run.wrong, -np.sum(run.rows, axis=0), dtype="float32")
    assert_same(run.rewritten, np.mean(run.rows, axis=0), dtype="float32")
    assert "object cannot be interpreted as an integer" in run.printed
