import numpy as np
import pytest

from danfang.checks import assert_same


def cross_entropy(scores, classes):
    scores = np.array(scores)
    return np.mean(np.log(np.exp(scores).sum(1)) - scores[range(len(classes)), classes])


def test_the_right_losses_are_those_of_the_logits(run, framework):
    assert_same(run.x, run.scores, dtype="float32")
    assert_same(run.targets, run.labels, dtype="float32")
    assert run.labels.tolist() == run.classes
    assert_same(run.last[0], np.eye(2), dtype="float32")  # the layer passes the scores on
    assert len(run.last) == (2 if framework == "tensorflow" else 1)  # only Keras' has a bias
    assert run.right == pytest.approx(cross_entropy(run.scores, run.classes), abs=1e-5)
    assert run.binary == pytest.approx(np.log1p(np.exp([-9, -8, -2])).mean(), abs=1e-5)


def test_an_activation_keeps_the_loss_above_its_floor(run):
    scores = np.array(run.scores)
    endings = {
        "sigmoid": 1 / (1 + np.exp(-scores)),
        "tanh": np.tanh(scores),
        "ReLU": scores.clip(0),
    }
    for name, squeezed in endings.items():
        assert run.wrong[name] == pytest.approx(cross_entropy(squeezed, run.classes), abs=1e-5)
        assert run.wrong[name] > run.right + 0.04
    assert np.mean(run.wrong["sigmoid twice"]) > run.binary + 0.4
    p = endings["sigmoid"][:, 1]
    twice = np.mean(np.logaddexp(0, p) - p * run.classes)
    assert np.mean(run.wrong["sigmoid twice"]) == pytest.approx(twice, abs=1e-5)


@pytest.mark.only("torch", "paddle")
def test_raw_scores_give_a_negative_likelihood(run):
    assert run.wrong["no activation"] == pytest.approx(-6)


@pytest.mark.only("tensorflow")
def test_keras_clips_raw_scores(rerun):
    run = rerun(scores=[[9.0, 2.0], [7.0, 2.0], [2.0, 9.0]])
    assert run.right < 0.01
    assert run.wrong["no activation"] == pytest.approx(np.log(2))


@pytest.mark.only("torch", "paddle")
def test_over_the_batch_a_sample_depends_on_the_others(rerun):
    run = rerun(scores=[[9.0, -9.0], [9.0, -9.0], [9.0, -9.0]], classes=[0, 0, 0])
    assert run.right < 1e-5
    assert run.wrong["over the batch"] > 0.69
    assert run.wrong["over the batch"] == pytest.approx(np.log(3), abs=1e-5)  # three equal samples


def test_one_unit_gives_one(run):
    assert run.constant == [1, 1, 1]
