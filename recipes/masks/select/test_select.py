import pytest

from danfang.checks import assert_same


def test_true_positions_are_kept_in_row_major_order(run):
    assert_same(run.selected, [2, 3, 4], dtype="float32")
    assert "mean: 3.0" in run.printed
    assert_same(run.x, run.losses, dtype="float32")


def test_a_mask_row_serves_every_row(run):
    assert_same(run.broadcast, [1, 3, 4, 6], dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_out_works_only_as_a_keyword(run, framework):
    mistake = {"torch": "TypeError: masked_select()", "paddle": "third argument: []"}[framework]
    assert mistake in run.printed
    assert "Warning" not in run.printed  # as there would be for a buffer that is not empty
    assert_same(run.buffer, [2, 3, 4], dtype="float32")


@pytest.mark.only("tensorflow")
def test_boolean_mask_needs_an_axis_for_columns(run):
    assert "ValueError: Shapes (2,) and (3,) are incompatible" in run.printed
    assert_same(run.matrix, [[1, 3], [4, 6]], dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_a_selection_is_a_copy(run):
    assert_same(run.zeroed, [0, 0, 0], dtype="float32")
    assert f"and x after it: {run.losses}" in run.printed


def test_the_mean_of_an_empty_selection_is_nan(rerun):
    run = rerun(keep=[[False] * 3] * 2)
    assert "selected: [] mean: nan" in run.printed


@pytest.mark.only("tensorflow")
def test_the_inverted_mask_selects_the_rest(pasted):
    assert_same(pasted("rest = tf.boolean_mask(x, ~mask)").rest, [1, 5, 6], dtype="float32")
