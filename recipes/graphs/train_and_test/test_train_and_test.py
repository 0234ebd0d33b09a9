import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_test_graph_sees_the_trained_weights(run):
    assert 0.55 < run.before[0] < 0.95  # guessing gives ln 2
    assert 0.2 < run.before[1] < 0.8
    assert 0.03 < run.after[0] < 0.2
    assert 0.9 < run.after[1] <= 1


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_testing_neither_trains_nor_drops(run):
    assert_same(run.again, run.after)


def test_the_short_last_batch_has_its_fair_weight(run, rerun):
    assert_same(rerun(batch_size=199, epochs=1).before, run.before)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_label_says_whether_the_signs_agree(run):
    assert_same(run.points, np.random.RandomState(0).uniform(-1, 1, (700, 2)), dtype="float32")
    assert_same(run.labels.ravel(), (run.points[:, 0] > 0) == (run.points[:, 1] > 0), dtype="int64")


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_accuracy_is_a_count_out_of_200(run):
    hits = 200 * np.array([run.before[1], run.after[1]])
    assert_same(hits, hits.round())
