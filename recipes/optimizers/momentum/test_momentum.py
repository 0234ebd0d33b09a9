import numpy as np
import pytest

from danfang.checks import assert_same

RATES = np.array([0.1, 0.1, 0.1, 0.01, 0.01])
AGE = np.subtract.outer(np.arange(5), np.arange(5))
GRADIENTS = np.tril(2.0 * 0.9**AGE)  # what is left at each step of each earlier gradient


def test_pytorch_scales_the_whole_velocity_by_the_current_rate(run):
    assert_same(run.like_torch, (RATES * GRADIENTS.sum(1)).round(5))


def test_keras_scales_each_gradient_by_the_rate_of_its_time(run):
    assert_same(run.like_keras, (GRADIENTS @ RATES).round(5))


@pytest.mark.only("paddle")
def test_sgd_has_no_momentum(run):
    assert "TypeError" in run.printed and "keyword argument 'momentum'" in run.printed
