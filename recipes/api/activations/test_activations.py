import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_leaky_relu_has_a_slope_of_one_hundredth(run):
    assert_same(run.leaky_relu[0], np.where(run.x > 0, run.x, 0.01 * run.x))


@pytest.mark.only("torch")
def test_softmax_normalises_the_axis_it_is_given(run):
    powers = np.exp(run.scores)
    assert_same(run.softmax[0], powers / powers.sum(axis=1, keepdims=True))


def test_no_row_overwrites_the_input(run):
    assert_same(run.x, run.values, dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_softmax_defaults_to_the_last_axis(run):
    powers = np.exp(run.scores)
    assert_same(run.softmax_without_axis__lookalike, powers / powers.sum(axis=-1, keepdims=True))


@pytest.mark.only("tensorflow")
def test_what_tensorflows_lookalikes_compute(run):
    x = run.x
    assert_same(run.relu_in_place__lookalike, x.clip(0, 1))
    assert_same(run.leaky_relu__lookalike, [np.maximum(x, 0.3 * x), np.maximum(x, 0.2 * x)])
    assert_same(run.prelu__lookalike, np.maximum(x, 0))
    approximate = x / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3)))
    assert_same(run.gelu__lookalike, [approximate] * 2, atol=1e-5)
    assert_same(run.gelu_exact__lookalike, approximate, atol=1e-5)
