import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_pytorch_takes_the_dtype_from_the_value(run):
    assert_same(run.full_of_integers, np.full((2, 3), -100), dtype="int64")


@pytest.mark.only("torch")
def test_pytorch_varies_the_first_grid_down_the_rows(run):
    assert_same(run.meshgrid, np.meshgrid(run.vector, run.x[0], indexing="ij"))


@pytest.mark.only("tensorflow")
def test_tensorflows_lookalikes_have_other_dtypes_or_axes(run):
    assert_same(run.from_integers__lookalike, run.from_integers, dtype="int32")
    assert_same(run.full_of_integers__lookalike, run.full_of_integers, dtype="int32")
    assert_same(run.arange__lookalike, run.arange, dtype="int32")
    assert_same(run.linspace__lookalike, run.linspace, dtype="float64")
    assert_same(run.zeros__lookalike, [0, 0], dtype="int32")  # 3 is the code of int32
    assert_same(run.meshgrid__lookalike, np.meshgrid(run.vector, run.x[0], indexing="xy"))


@pytest.mark.only("paddle")
def test_paddle_fills_with_floats_and_copies_the_shape_too(run):
    assert_same(run.full_of_integers__lookalike, run.full_of_integers, dtype="float32")
    assert_same(run.copy_in_place__lookalike, run.vector)


@pytest.mark.only("paddle")
def test_stop_gradient_is_the_opposite_of_requires_grad(run):
    assert (run.tracking_gradients, run.tracking_gradients__lookalike) == (True, False)


@pytest.mark.only("paddle")
def test_diag_embed_has_the_right_values(run):  # it only lacks a gradient
    assert_same(run.batch_of_diagonal_matrices__lookalike, [np.diag(row) for row in run.x])
