import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_pytorch_splits_by_size_and_repeats_the_whole(run):
    assert_same(run.split_by_size, run.line.reshape(3, 2))
    assert_same(run.repeat, np.tile(run.line, 2))


@pytest.mark.only("tensorflow", "paddle")
def test_an_integer_is_the_number_of_pieces(run):
    assert_same(run.split_by_size__lookalike, run.line.reshape(2, 3))


@pytest.mark.only("tensorflow")
def test_what_tensorflows_lookalikes_compute(run):
    assert run.shape_of__lookalike == run.x.size
    assert_same(run.transpose_a_batch__lookalike, run.cube.T)
    assert_same(run.repeat__lookalike, np.repeat(run.line, 2))
    pieces = run.split_at_positions__lookalike
    assert [piece.shape for piece in pieces] == [(1,), (4,), (1,)]  # sizes, not positions
    assert_same(np.concatenate(pieces), run.line)


@pytest.mark.only("paddle")
def test_paddles_views_have_the_right_values(run):  # only their gradients are wrong
    assert_same(run.sliding_windows__lookalike, [run.line[:4], run.line[2:]])
    assert_same(run.strided_view__lookalike, [run.line[:3], run.line[2:5]])
