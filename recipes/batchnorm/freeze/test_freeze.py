import numpy as np
import pytest

from danfang.checks import assert_same

SHARE = {"torch": 0.1, "tensorflow": 0.01, "paddle": 0.1}


def test_the_statistics_move_without_gradients(run, framework):
    assert run.no_gradients == (pytest.approx(SHARE[framework] * np.mean(run.batch)), False)


def test_evaluation_mode_alone_leaves_gamma_learning(run):
    assert run.eval_only == (0, True)


@pytest.mark.only("torch", "paddle")
def test_train_undoes_eval(run):
    assert run.undone == (pytest.approx(0.1 * np.mean(run.batch)), False)


def test_the_fix_stops_both(run):
    assert run.frozen == (0, False)


@pytest.mark.only("tensorflow")
def test_the_frozen_layer_normalises_by_its_stored_statistics(run):
    # They are still 0 and 1, so the outputs keep the inputs' ratio.
    assert_same(run.y / run.y[0], np.divide(run.batch, run.batch[0]), dtype="float32", rtol=1e-3)


@pytest.mark.only("torch", "paddle")
def test_the_head_learns_from_inputs_normalised_by_the_stored_statistics(run):
    # Its gradient is the sum of its inputs, which the batch's own statistics would make 0.
    assert_same(run.head_gradient, [[np.sum(run.batch)]], dtype="float32", rtol=1e-3)
