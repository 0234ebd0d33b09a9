import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_the_mean_stays_at_zero(run):
    assert run.stuck == 0


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_the_fix_updates_it_once_a_step(run):
    assert_same(run.updated, np.mean(run.batch) * (1 - 0.9**run.steps))


def beta_after(run, x, gamma=1.0, beta=0.0):
    for _ in range(run.steps):
        slope = 2 * (gamma * x + beta - 1)
        gamma, beta = gamma - 0.001 * np.mean(slope * x), beta - 0.001 * np.mean(slope)
    return beta


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_beta_learns_either_way(run, framework):
    x = np.ravel(run.batch)
    centred, stored = x - x.mean(), x / np.sqrt(1.001 if framework == "tensorflow" else 1.00001)
    first = beta_after(run, centred if framework == "tf1" else stored)
    assert_same(run.first_beta, first, rtol=1e-4)
    start = first if framework in ("torch", "paddle") else 0.0  # these keep their layer
    assert_same(run.second_beta, beta_after(run, centred, beta=start), rtol=1e-4)
