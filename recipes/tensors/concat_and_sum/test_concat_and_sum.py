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
