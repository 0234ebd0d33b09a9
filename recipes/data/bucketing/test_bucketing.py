import re

import numpy as np
import pytest


def test_buckets_pad_little_and_still_change(run):
    ordered = np.split(np.sort(run.lengths), range(16, 1000, 16))
    least = 1 - sum(run.lengths) / sum(len(batch) * batch.max() for batch in ordered)
    assert run.results["sorted"] == (pytest.approx(least), 63)
    assert least < run.results["bucketed"][0] < 0.12 and run.results["shuffled"][0] > 0.4
    assert run.results["bucketed"][1] <= 2
    assert re.search(r"shuffled: 4\d% padding, 0 of 63 batches", run.printed)
    assert max(len(batch) for batch in run.first) == 16


def test_an_epoch_has_each_sample_once_and_does_not_run_from_short_to_long(run):
    rows = [row for batch in run.first for row in batch]
    found = sorted((row[0] - 1, np.count_nonzero(row)) for row in rows)
    assert found == list(enumerate(run.lengths))
    widths = [batch.shape[1] for batch in run.first]
    assert np.mean(np.diff(widths) < 0) > 0.25
    assert all(batch[:, -1].any() for batch in run.first)  # no wider than its longest sample


@pytest.mark.only("torch", "paddle")
def test_ties_a_batch_of_one_and_the_size_of_the_pool(pasted):
    run = pasted("""
        cases = [([3] * 11, 4), ([5], 8), ([2, 9, 4], 1)]
        found = [(len(s), list(s)) for s in (LengthBatches(*case, pool=2) for case in cases)]
        padded = [sum(max(b) for b in LengthBatches(range(640), 8, pool)) for pool in (1, 8, 80)]
    """)
    for (lengths, size), (count, batches) in zip(run.cases, run.found, strict=True):
        assert count == len(batches) and max(map(len, batches)) <= size
        assert sorted(np.concatenate(batches)) == list(range(len(lengths)))
    assert run.padded[0] > run.padded[1] > run.padded[2] == sum(range(7, 640, 8))


@pytest.mark.only("tensorflow")
def test_frames_with_labels_and_lengths_that_tie(pasted):
    run = pasted("""
        lengths = [2, 9, 2, 2, 9, 2, 2]
        pairs = tf.data.Dataset.from_tensor_slices(lengths).map(lambda n: (tf.ones([n, 3]), n))
        found = sorted((x.shape.as_list(), y.numpy().tolist()) for x, y in length_batches(pairs, lengths, 4))
        even = tf.data.Dataset.range(1, 21).map(lambda n: tf.fill([n], n))
        quarters = sorted(x[:, 0].numpy().tolist() for x in length_batches(even, range(1, 21), 20, 4))
    """)
    assert run.found == [([1, 2, 3], [2]), ([2, 9, 3], [9, 9]), ([4, 2, 3], [2] * 4)]
    assert run.quarters == np.arange(1, 21).reshape(4, 5).tolist()  # the buckets fill alike


def test_batches_are_compared_by_the_numbers_of_their_samples(pasted):
    run = pasted("numbers = [sorted(map(int, set().union(*m))) for m in members]", whole=True)
    assert run.numbers == [list(range(1, 1001))] * 2
