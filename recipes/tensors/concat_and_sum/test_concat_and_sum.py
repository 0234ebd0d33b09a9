import re

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_results_agree_with_numpy(run):
    a, b = np.float32(run.first), np.float32(run.second)
    assert_same(run.rows, np.vstack([a, b]))
    assert_same(run.columns, np.hstack([a, b]))
    assert_same(run.stacked, np.stack([a, b]))
    assert_same(run.total, a + b)


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_only_pythons_sum_broadcasts(run):
    assert_same(run.stretched, [[6, 8], [8, 10]], dtype="float32")
    assert re.search(r"Error: .*(equal size|same s|equal rank)", run.printed)


@pytest.mark.only("tensorflow", "tf1")
def test_the_axis_cannot_come_first(run):
    shape = np.shape([run.first, run.second])  # the list is read as the axis
    assert f"axis first: ValueError: Shape {shape} must have rank 0" in run.printed


@pytest.mark.only("tensorflow")
def test_the_inputs_get_tensorflows_default_dtypes(run):
    assert_same(run.a, run.first, dtype="float32")
    assert_same(run.b, run.second, dtype="float32")


@pytest.mark.only("paddle")
def test_paddles_add_n_lets_a_scalar_through(pasted):
    run = pasted("""
        paddle.set_device("cpu")
        a, one = paddle.to_tensor(first), paddle.to_tensor(1.0)
        wrong, right = paddle.add_n([a, one]), a + one
        """)
    # It reads past the scalar's memory, so only the first element is certain.
    assert run.wrong[0, 0] == 2 and (run.wrong != run.right).any()
    assert_same(run.right, [[2, 3], [4, 5]], dtype="float32")


@pytest.mark.only("torch")
def test_unequal_lengths_are_padded_or_concatenated(pasted):
    run = pasted("""
        padded = torch.stack([a, torch.nn.functional.pad(b[:1], (0, 0, 0, 1))])
        joined = torch.cat([a, b[:1]])
        """)
    assert run.padded.tolist() == [run.first, [run.second[0], [0, 0]]]
    assert run.joined.tolist() == [*run.first, run.second[0]]


@pytest.mark.only("tensorflow")
def test_the_other_axes_must_agree(run):
    assert "ConcatOp : Dimension 1 in both shapes must be equal" in run.printed
    assert "Shapes of all inputs must match" in run.printed


@pytest.mark.only("paddle")
def test_paddle_concatenates_one_rank_and_one_dtype(run):
    assert "The shape of input[0] and input[1]" in run.printed
    assert "in list isn't consistent" in run.printed
    assert_same(run.appended, [*run.first, run.second[0]], dtype="float32")


@pytest.mark.only("tf1")
def test_the_graphs_inputs_get_the_default_dtype(pasted):
    assert pasted("dtypes = [x.dtype, y.dtype]").dtypes == ["float32"] * 2
