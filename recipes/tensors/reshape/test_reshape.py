import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_elements_are_dealt_in_row_major_order(run):
    assert_same(run.reshaped, [[1, 2], [3, 4], [5, 6]], dtype="float32")
    assert_same(run.flat, [1, 4, 2, 5, 3, 6], dtype="float32")


def test_a_shape_that_does_not_fit_is_refused(run):
    assert re.search(
        r"Error: .*(\[4, -1\]' is invalid|multiple of 4|must be divisible)", run.printed
    )


@pytest.mark.only("torch", "paddle")
def test_after_a_transpose_view_raises_and_reshape_copies(run):
    assert_same(run.viewed, run.reshaped)
    assert re.findall(r"shares memory: (\w+)", run.printed) == ["True", "True", "False"]
    assert re.search(r"Error: .*view.*reshape", run.printed)


@pytest.mark.only("paddle")
def test_zero_keeps_a_size(run):
    assert run.kept.shape == (2, 1, 3)


@pytest.mark.only("tensorflow")
def test_the_inputs_get_tensorflows_default_dtypes(run):
    assert_same(run.x, run.values, dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_a_write_reaches_the_original_through_a_view_but_not_a_copy(pasted):
    run = pasted("""
        viewed[0, 0] = 9.0
        flat[1] = 9.0
        """)
    assert_same(run.x, [[9, 2, 3], [4, 5, 6]], dtype="float32")


def test_the_batch_size_is_read_and_the_rest_inferred(pasted):
    run = pasted(
        {
            "torch": """
            maps = torch.arange(30).reshape(5, 2, 3)
            rows = maps.reshape(len(maps), -1)
            """,
            "tensorflow": """
            maps = tf.reshape(tf.range(30), [5, 2, 3])
            rows = tf.reshape(maps, [len(maps), -1])
            """,
            "paddle": """
            maps = paddle.arange(30).reshape([5, 2, 3])
            rows = maps.reshape([len(maps), -1])
            """,
        }
    )
    assert run.rows.tolist() == np.arange(30).reshape(5, 6).tolist()


@pytest.mark.only("paddle")
def test_paddle_wants_whole_sizes_that_fit(run):
    assert "must be equal to the capacity of 'shape'" in run.printed
    assert "must be list of int, but got float" in run.printed
    assert_same(run.pairs, np.reshape(run.values, (-1, 2)), dtype="float32")
    assert "size = 6, 'shape' is [4, 2], the capacity of 'shape' is 8" in run.printed
    assert "size = 6, 'shape' is [4, -1]" in run.printed


@pytest.mark.only("paddle")
def test_the_shape_with_a_float_would_otherwise_fit(pasted):
    code = """
        from types import SimpleNamespace
        x = SimpleNamespace(numel=x.numel, reshape=list)  # gives back the shape that it is asked for
        asked = refused[1]()
    """
    assert pasted(code, whole=True).asked == [3.0, 2]
