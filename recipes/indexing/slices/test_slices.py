import re

import numpy as np
import pytest

from danfang.checks import assert_same, printed_tensor


def test_an_integer_index_drops_its_axis(run):
    assert_same(run.row, run.values[1])
    assert_same(run.column, np.array(run.values)[:, 2])


def test_a_stop_and_a_length_name_the_same_range(run):
    assert_same(run.sliced, np.array(run.values)[:, 1:3])
    assert_same(run.narrowed, np.array(run.values)[:, 1:3])


def test_past_the_end_a_stop_is_clamped_and_a_length_refused(run):
    assert_same(run.clamped, np.array(run.values)[:, 2:])
    assert re.search(
        r"Error: (start \(2\) \+ length \(100\) .* \(4\)|.*size\[1\] in \[0, 2\], but got 100)",
        run.printed,
    )


def test_in_a_wide_tensor_the_stop_is_excluded_and_the_length_fits(rerun):
    wide = np.arange(3 * 102).reshape(3, 102)
    run = rerun(values=wide.tolist())
    assert_same(run.clamped, wide[:, 2:100])
    assert "(100)" not in run.printed and "but got 100" not in run.printed


@pytest.mark.only("libtorch")
def test_cpp_agrees_with_numpy(run):
    x = np.arange(12).reshape(3, 4)
    assert_same(printed_tensor(run, "row 1"), x[1])
    assert_same(printed_tensor(run, "column 2"), x[:, 2])
    for label in ("index", "slice", "narrow"):
        assert_same(printed_tensor(run, label), x[:, 1:3])
    assert_same(printed_tensor(run, "slice from 2 to 100"), x[:, 2:])
    assert "c10::Error: start (2) + length (100) exceeds" in run.printed


def test_only_pytorch_refuses_a_negative_step(pasted, framework):
    run = pasted("""
        try:
            backwards = x[::-1]
        except ValueError as error:
            print(error)
            backwards = x.flip(0)
        """)
    assert ("step must be greater than zero" in run.printed) == (framework == "torch")
    assert_same(run.backwards, run.values[::-1])


@pytest.mark.only("torch", "paddle")
def test_a_write_to_a_range_changes_the_original(pasted):
    run = pasted("""
        sliced[0, 0] = -1
        narrowed[0, 1] = -2
        """)
    assert run.x[0].tolist() == [0, -1, -2, 3]


@pytest.mark.only("paddle")
def test_paddle_wants_a_whole_index_in_range(run, rerun):
    assert "The starting index 3 of slice is out of bounds" in run.printed
    assert "only allows indexing by" in run.printed
    assert_same(run.middle, run.values[1], dtype="int64")
    taller = rerun(values=np.arange(48).reshape(4, 4, 3).tolist())
    assert_same(taller.middle, taller.values[2], dtype="int64")
    assert_same(taller.clamped, np.array(taller.values)[:, 2:])  # axis 1, not the last
