import pytest

from danfang.checks import assert_same

FIRST = [[7, 3, 0, 0], [5, 0, 9, 4], [8, 0, 0, 0]]
ERRORS = {
    "torch": [
        "RuntimeError: stack expects each tensor to be equal size",
        "RuntimeError: each element in list of batch should be of equal size",
        "must be sorted in decreasing order",
        "RuntimeError: Length of all samples has to be greater than 0",
    ],
    "tensorflow": [
        "InvalidArgumentError: Cannot batch tensors with different shapes",
        "DataLossError: Attempted to pad to a smaller size",
    ],
    "paddle": ["ValueError: all input arrays must have the same shape"],
}


def test_each_mistake_raises(run, framework):
    for words in ERRORS[framework]:
        assert words in run.printed


def test_each_batch_is_padded_to_its_own_longest(run):
    expected = [(FIRST, [2, 4, 1]), ([[6, 2, 11], [12, 13, 0]], [3, 2])]
    for (padded, lengths), (rows, counts) in zip(run.batches, expected, strict=True):
        assert_same(padded, rows, dtype="int64")
        assert_same(lengths, counts, dtype="int64")
        assert f"batch: {rows} lengths: {counts}" in run.printed


def test_only_the_lengths_tell_a_real_zero_from_padding(run):
    real = [[1, 1, 0, 0], [1, 1, 1, 1], [1, 0, 0, 0]]
    nonzero = [[1, 1, 0, 0], [1, 0, 1, 1], [1, 0, 0, 0]]
    assert_same(run.mask, real, dtype="bool")
    assert_same(run.guessed, nonzero, dtype="bool")
    assert f"from the lengths: {real}" in run.printed
    assert f"from the values:  {nonzero}" in run.printed


@pytest.mark.only("torch")
def test_packing_drops_the_padding_and_unpacking_restores_the_order(run):
    assert f"packed: [5, 7, 8, 0, 3, 9, 4] unpacked: {FIRST}" in run.printed
