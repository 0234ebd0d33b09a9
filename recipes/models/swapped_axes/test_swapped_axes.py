import numpy as np
import pytest

from danfang.checks import assert_same


def test_a_reshape_has_the_right_shape_and_the_old_order(run):
    assert_same(run.moved, np.moveaxis(run.images, -1, 1), dtype="int64")
    assert_same(run.scrambled, np.arange(12).reshape(run.moved.shape), dtype="int64")
    assert run.scrambled[0, 0].tolist() != run.moved[0, 0].tolist()


@pytest.mark.only("torch")
def test_without_batch_first_the_state_runs_across_samples(run):
    assert run.across_samples == [[0, 3], [1, 3]]
    assert run.across_time == [[1, 0], [1, 1], [1, 2], [1, 3]]
    assert (run.x.shape, run.output.shape) == ((2, 4, 3), (2, 4, 5))


@pytest.mark.only("torch")
def test_the_two_layers_match_in_size_and_opposite_gradients_still_count(pasted):
    run = pasted("found = depends_on(x[:, 2, 0] - x[:, 2, 1])")
    assert run.found == [[1, 2]]
    assert [w.shape for w in run.time_major] == [w.shape for w in run.batch_major]
