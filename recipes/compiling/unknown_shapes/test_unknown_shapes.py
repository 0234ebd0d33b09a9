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


def test_another_batch_size(rerun):
    run = rerun(rows=[[1.0, 0.0, 4.0], [2.0, 9.0, 1.0], [6.0, 3.0, 1.0]])
    assert_same(run.mean, [3, 4, 2], dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_tensors_are_built_from_the_run_time_size(pasted, framework):
    run = pasted(
        {
            "tensorflow": """
            def build(x):
                return tf.zeros_like(x), tf.range(tf.shape(x)[0]), tf.sqrt(x)
            zeros, numbers, direct = batches.map(build).get_single_element()
            lost = batches.map(lambda x: tf.py_function(tf.sqrt, [x], tf.float32)).element_spec
            whole = batches.unbatch().batch(4, drop_remainder=True).element_spec
            shapes = [str(lost.shape), str(whole.shape)]
            eager = by_static_size(tf.constant(rows))  # outside a trace the size is known
            """,
            "paddle": """
            @to_static
            def build(x):
                return paddle.full(x.shape, 0.0)
            zeros = build(x)
            unconverted = paddle.jit.dy2static.Call(average) is average
            paddle.jit.enable_to_static(False)  # outside a trace the size is known
            eager, from_numpy = by_static_size(x), with_numpy(x)
            is_tensor = paddle.is_tensor(from_numpy)
            """,
        }
    )
    assert_same(run.zeros, np.zeros([4, 3]), dtype="float32")
    if framework == "tensorflow":
        assert run.numbers.tolist() == [0, 1, 2, 3] and run.shapes == ["<unknown>", "(4, 3)"]
        assert_same(run.direct, run.roots)
    else:
        assert run.unconverted and run.is_tensor
        assert_same(run.from_numpy, np.zeros([4, 3]))
    assert_same(run.eager, np.mean(run.rows, axis=0), dtype="float32")
