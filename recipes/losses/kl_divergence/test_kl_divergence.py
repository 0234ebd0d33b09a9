import numpy as np
import pytest

from danfang.checks import assert_same


def distributions(run):
    powers = np.exp(np.array([run.teacher_scores, run.student_scores]) / run.temperature)
    return powers / powers.sum(-1, keepdims=True)


def divergence(p, log_q):
    return (p * (np.log(p) - log_q)).sum(1).mean()


def test_the_divergence_and_its_reverse(run):
    p, q = distributions(run)
    assert_same(run.losses["right"], divergence(p, np.log(q)), dtype="float32")
    assert_same(run.losses["swapped"], divergence(q, np.log(p)), dtype="float32")
    assert_same(
        run.losses["distillation"], divergence(p, np.log(q)) * run.temperature**2, dtype="float32"
    )


@pytest.mark.only("torch", "paddle")
def test_no_log_is_negative_and_the_default_mean_too_small(run, framework):
    p, q = distributions(run)
    assert_same(run.losses["no log"], divergence(p, q), dtype="float32")
    assert run.losses["no log"] < 0
    assert_same(run.losses["default mean"], divergence(p, np.log(q)) / 3, dtype="float32")
    assert ("support size" in run.printed) == (framework == "torch")


@pytest.mark.only("tensorflow")
def test_keras_clips_log_probabilities(run):
    p, _ = distributions(run)
    assert_same(run.losses["with a log"], divergence(p, np.log(1e-7)), dtype="float32")
