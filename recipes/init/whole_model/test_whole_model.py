import math

import numpy as np
import pytest

from danfang.checks import assert_same


def test_each_type_gets_its_own_initialiser(run):
    assert_same(run.weights["conv"].std(), math.sqrt(2 / (64 * 9)), dtype="float32", rtol=0.04)
    assert_same(run.weights["linear"].std(), 0.01, dtype="float32", rtol=0.04)
    assert_same(run.weights["bias"], np.zeros(100), dtype="float32")


def test_other_types_are_left_alone(run):
    assert_same(run.weights["scale"], np.ones(64), dtype="float32")


@pytest.mark.only("torch")
def test_the_shortcut_raises(run):
    assert "ValueError: Fan in and fan out can not be computed" in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_the_shortcut_spoils_the_scale(run):
    assert run.spoiled.shape == (64,)
    assert abs(run.spoiled.mean()) < 0.1 < run.spoiled.std()


@pytest.mark.only("paddle")
def test_the_shortcut_reaches_the_running_variance(run):
    assert run.variance.min() < 0


def test_the_weights_have_these_shapes(run, framework):
    conv = (3, 3, 16, 64) if framework == "tensorflow" else (64, 16, 3, 3)
    linear = (100, 64) if framework == "torch" else (64, 100)
    assert (run.weights["conv"].shape, run.weights["linear"].shape) == (conv, linear)
