from collections import Counter

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "paddle")
def test_the_shares_are_made_equal_by_repeating_the_first_samples(run, rerun):
    assert run.padded == [[0, 2, 4], [1, 3, 0]]
    shares = rerun(samples=10, workers=4).padded
    assert list(map(len, shares)) == [3] * 4
    assert Counter(np.ravel(shares)) == Counter([*range(10), 0, 1])


@pytest.mark.only("torch")
def test_the_order_repeats_until_set_epoch(run):
    assert run.stale == [[4, 7, 2, 1], [4, 7, 2, 1]]
    assert run.orders == [[4, 7, 2, 1], [5, 2, 7, 1]]


@pytest.mark.only("torch")
def test_drop_last_repeats_nothing_and_different_seeds_overlap(run):
    assert run.dropped == [[0, 2], [1, 3]]
    assert set(run.apart[0]) & set(run.apart[1])


@pytest.mark.only("torch")
def test_with_one_seed_every_epoch_covers_the_dataset(pasted):
    run = pasted("""
        samplers, seen = [DistributedSampler(range(99), 3, rank, seed=7) for rank in range(3)], []
        for epoch in range(3):
            for sampler in samplers:
                sampler.set_epoch(epoch)
            seen.append([index for sampler in samplers for index in sampler])
        sizes = [len(batch) for batch in loader]
    """)
    assert_same(np.sort(run.seen), [range(99)] * 3)
    assert len(set(map(tuple, run.seen))) == 3
    assert run.sizes == [2, 2]  # the loader batches rank 0's half of the eight samples


@pytest.mark.only("paddle")
def test_the_epoch_advances_alone_but_restarts_at_zero(run):
    assert len(set(map(tuple, run.orders))) == 3
    assert run.replayed == run.orders[0] and run.resumed == run.orders[2]
    assert run.dropped == run.padded
    for epoch, order in enumerate(run.orders):  # rank 0 takes every other batch of two
        batches = np.random.RandomState(epoch).permutation(8).reshape(4, 2)
        assert order == batches[::2].ravel().tolist()


@pytest.mark.only("tensorflow")
def test_an_empty_share_has_a_nan_mean_and_no_scaled_loss(run):
    (first, _, scaled), (last, means, parts) = run.steps
    assert first == [[0, 1], [2, 3]] and last == [[4], []]
    assert sum(scaled) == np.mean([0, 1, 2, 3])
    assert np.isnan(means[1]) and parts == [1, 0]


@pytest.mark.only("tensorflow")
def test_whole_batches_are_split_evenly_and_reshuffled(rerun):
    run = rerun(samples=21, global_batch=6)
    assert [x for shares, _, _ in run.steps for share in shares for x in share] == list(range(21))
    assert np.shape(run.orders) == (2, 3, 2, 3) and run.orders[0] != run.orders[1]
    assert len(np.unique(run.orders[0])) == 18


@pytest.mark.only("tensorflow")
def test_the_cpu_is_split_into_one_device_for_each_replica(pasted):
    run = pasted("""
        devices, replicas = len(tf.config.list_logical_devices("CPU")), strategy.num_replicas_in_sync
    """)
    assert run.devices == run.replicas == 2
