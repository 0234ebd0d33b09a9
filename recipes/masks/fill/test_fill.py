import numpy as np
import pytest

from danfang.checks import assert_same


def test_true_positions_take_the_value(run):
    assert_same(run.filled, np.where(run.padding, -np.inf, run.scores), dtype="float32")
    assert_same(run.x, run.scores, dtype="float32")
    assert run.mask.dtype == bool


def test_a_column_mask_hides_whole_rows(rerun):
    run = rerun(padding=[[True], [False]])
    assert_same(run.filled, [[-np.inf] * 3, [4, 5, 6]], dtype="float32")


def test_a_fraction_is_truncated_in_an_integer_tensor(run):
    assert_same(run.truncated, [[1, 2, 0], [4, 5, 0]], dtype="int64")


@pytest.mark.only("tensorflow")
def test_the_fill_keeps_the_dtype_of_integer_scores(rerun):
    run = rerun(scores=[[1, 2, 3], [4, 5, 6]])
    assert_same(run.filled[:, :2], [[1, 2], [4, 5]], dtype="int32")


@pytest.mark.only("torch")
def test_minus_1e9_is_refused_in_float16(run):
    assert "RuntimeError: value cannot be converted" in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_minus_1e9_overflows_silently_in_float16(run):
    assert_same(run.overflowed, np.where(run.padding, -np.inf, run.scores), dtype="float16")


def test_the_minimum_of_the_dtype_stays_finite(run):
    lowest = np.finfo(np.float16).min
    assert_same(run.half, np.where(run.padding, lowest, run.scores), dtype="float16")


def test_adding_the_minimum_overflows(pasted):
    run = pasted(
        {
            "torch": "added = half - 20",
            "tensorflow": "added = half - 20",
            "paddle": """
            added = (half.astype("float32") - 20).astype("float16")  # the CPU cannot subtract in float16
            """,
        }
    )
    assert np.isneginf(run.added[:, 2]).all()


@pytest.mark.only("tensorflow")
def test_a_traced_fill_of_float16_needs_the_cast(pasted):
    run = pasted("""
        def traced(value):
            return tf.function(lambda x: tf.where(mask, value(x), x), autograph=False)(half)
        try:
            traced(lambda x: float("-inf"))
        except TypeError as error:
            print(error)
        cast = traced(lambda x: tf.cast(float("-inf"), x.dtype))
        """)
    assert "does not match type float32" in run.printed
    assert_same(run.cast, run.filled, dtype="float16")
