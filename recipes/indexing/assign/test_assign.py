import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"RuntimeError: The expanded size of the tensor \(2\) must match the existing size \(3\)",
        r"RuntimeError: shape mismatch: value tensor of shape \[3, 2\]",
        r"RuntimeError: Index put requires .* Float .* Double",
    ],
    "tensorflow": [
        r"TypeError: .*EagerTensor' object does not support item assignment",
        r"InvalidArgumentError: Inner dimensions of output shape must match",
        r"TypeError: 'ResourceVariable' object does not support item assignment",
        r"AttributeError: .* no attribute 'assign'",
        r"InvalidArgumentError: Cannot broadcast input shape \[3\]",
    ],
    "paddle": [
        r"ValueError: .*target shape: \[3\]",
        r"ValueError: .*(shape \[3, 2\]|value \(3\) of the non-singleton .* value \(2\))",
    ],
}


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_only_the_selected_part_is_written(run):
    assert_same(run.x, [[2, 9], [4, 5], [6, 9]], dtype="float32")
    assert_same(run.replaced, [[10, 11], [4, 5], [14, 15]], dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_two_pairs_of_brackets_write_to_a_copy(run):
    assert run.chained == run.values
    assert_same(run.new, np.arange(10.0, 16).reshape(3, 2))


@pytest.mark.only("tensorflow")
def test_a_tensor_stays_as_it_was_and_a_variable_changes(run):
    assert_same(run.original, run.values, dtype="float32")
    assert_same(run.capped, [[2, 3], [4, 4.5], [4.5, 4.5]], dtype="float32")
    assert_same(run.variable, [[2, 9], [4, 5], [6, 7]], dtype="float32")


@pytest.mark.only("torch")
def test_a_single_value_is_cast_under_a_mask(pasted):
    run = pasted("x[x > 8] = new[0, 0]")
    assert_same(run.x, [[2, 10], [4, 5], [6, 10]], dtype="float32")


@pytest.mark.only("torch", "tensorflow")
def test_with_every_row_selected_the_whole_value_fits(rerun, framework):
    run = rerun(rows=[0, 1, 2])
    assert_same(run.replaced, np.arange(10, 16).reshape(3, 2), dtype="float32")
    if framework == "torch":  # once it is cast
        assert_same(run.x, run.replaced)
