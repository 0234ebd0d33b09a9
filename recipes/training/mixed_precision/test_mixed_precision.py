import re

import numpy as np
import pytest

from danfang.checks import assert_same

X = np.array([[2.0, -3.0, 6.0]])  # the gradient; its norm is 7, so clipping halves it


@pytest.fixture
def mixed(framework, device):
    return (framework, device) != ("paddle", "cpu")


def test_only_the_output_is_float16(run, mixed):
    assert re.search(rf"weights: \S*float32 output: \S*float{16 if mixed else 32}", run.printed)
    assert ("makes no effect" in run.printed) == (not mixed)


def test_scaling_saves_a_tiny_gradient(run, mixed):
    assert_same(run.lost, 0 * X if mixed else X)
    assert_same(run.kept, X)


def test_an_overflow_is_skipped_and_the_true_gradient_is_clipped(run, mixed):
    taken = np.arange(3) if mixed else np.arange(1, 4)
    assert_same(run.weights, [0.5, -0.25, 0.125] - np.outer(taken, 0.1 * X / 2))


@pytest.mark.only("torch", "tensorflow")
def test_the_scale_is_halved_once(run):
    assert_same(run.scales, [8192.0] * 3)


@pytest.mark.only("torch")
def test_the_scaler_refuses_float16_weights(run):
    assert "ValueError: Attempting to unscale FP16 gradients" in run.printed
