import re

import pytest

from danfang.checks import assert_same


def test_scatter_takes_values_in_order_and_where_by_position(run):
    assert_same(run.scattered, [10, 2, 20, 4], dtype="float32")
    assert_same(run.aligned, [10, 2, 30, 4], dtype="float32")
    assert_same(run.x, run.values, dtype="float32")


def test_a_matrix_is_filled_row_by_row_under_a_broadcast_mask(rerun):
    run = rerun(
        values=[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]],
        marked=[True, False, True],
        replacements=[[10.0, 20.0, 30.0], [40.0, 50.0, 60.0]],
    )
    assert_same(run.scattered, [[10, 2, 20], [30, 5, 40]], dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_the_target_is_written_and_the_source_is_not(run):
    assert_same(run.target, [10, 2, 20, 4], dtype="float32")
    assert_same(run.source, run.replacements, dtype="float32")


def test_a_short_source_is_refused(run):
    assert re.search(r"Error: .*(source|updates|value size)", run.printed)


@pytest.mark.only("tensorflow")
def test_the_inputs_get_tensorflows_default_dtypes(run):
    assert_same(run.source, run.replacements, dtype="float32")
