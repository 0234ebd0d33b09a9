import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_pytorch_sorts_the_unique_values(run):
    assert_same(run.unique, np.unique(run.ids))


@pytest.mark.only("torch")
def test_the_weaker_of_two_overlapping_boxes_goes(run):
    assert_same(run.box_overlap[0, 1], 7 / 9, dtype="float32")
    assert_same(run.non_maximum_suppression, [1, 2, 3])


@pytest.mark.only("tensorflow", "paddle")
def test_sort_alone_gives_no_indices(run):
    assert_same(run.sort__lookalike, np.sort(run.x, axis=1))


@pytest.mark.only("tensorflow")
def test_what_tensorflows_lookalikes_compute(run):
    assert_same(run.argsort__lookalike, np.argsort(run.x, axis=0), dtype="int32")
    values, indices = run.top_k__lookalike
    assert_same(values, -np.sort(-run.x)[:, :2])
    assert_same(indices, np.argsort(-run.x)[:, :2], dtype="int32")
    assert run.unique__lookalike.tolist() == list(dict.fromkeys(run.ids.tolist()))
    assert_same(run.bucketize__lookalike, np.digitize(run.x[0], run.edges))
    counts, _ = np.histogram(run.x.clip(-2, 4), 3, (-2, 4))  # outliers join the outer bins
    assert_same(run.histogram__lookalike, counts, dtype="float32")


@pytest.mark.only("paddle")
def test_what_paddles_lookalikes_compute(run):
    expected = np.unique(run.ids, return_index=True, return_inverse=True)
    for part, value in zip(run.unique_with_inverse__lookalike, expected, strict=True):
        assert_same(part, value)
    assert_same(run.histogram__lookalike, np.histogram(run.x, 3, (-2, 4))[0])


def test_ties_keep_their_order(rerun):
    run = rerun(id_values=[3, 1, 0, 1, 3] * 20)  # on a short list even an unstable sort keeps it
    assert_same(run.argsort_with_ties, np.argsort(-run.ids, kind="stable"))
