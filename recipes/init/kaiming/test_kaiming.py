import math

import pytest

from danfang.checks import assert_same

FAN_IN = 576


def assert_uniform(measured, slope=0.0):
    largest, std = measured
    bound = math.sqrt(6 / ((1 + slope**2) * FAN_IN))
    assert_same(largest, bound, rtol=1e-3)
    assert_same(std, bound / math.sqrt(3), rtol=0.02)


def test_the_fan_in_divides(run):
    assert_uniform(run.uniform)
    assert run.fan_in == FAN_IN


def test_the_normal_form_has_the_same_spread_and_only_keras_truncates_it(run, framework):
    largest, std = run.normal
    assert_same(std, math.sqrt(2 / FAN_IN), rtol=0.02)
    low, high = (2, 2.4) if framework == "tensorflow" else (3.5, 7)
    assert low < largest / std < high


def test_a_slope_shrinks_the_bound(run):
    assert_uniform(run.leaky, run.slope)


@pytest.mark.only("torch", "paddle")
def test_relu_ignores_the_slope(run):
    assert_uniform(run.ignored)
    assert run.ignored != run.uniform  # a new draw, with the same bound


def test_each_mode_keeps_the_variance_of_one_direction(run):
    # The layer doubles the width. The forward figure varies by about 1.5% between seeds.
    assert_same(run.variances["fan_in"], [1.0, 2.0], rtol=0.08)
    assert_same(run.variances["fan_out"], [0.5, 1.0], rtol=0.08)
    assert (run.x.shape, run.y.shape) == ((256, FAN_IN), (256, 2 * FAN_IN))


@pytest.mark.only("torch")
def test_the_figures_are_those_of_the_weight(run):
    assert run.weight.shape == (128, 64, 3, 3)
    assert run.ignored[0] == abs(run.weight).max()


def test_the_layers_have_these_sizes_and_largest_ignores_the_sign(pasted, framework):
    run = pasted(
        {
            "torch": """
            shape, bias = weight.shape, layer.bias
            largest, _ = measure("", torch.tensor([-3.0, 1.0]))
            """,
            "tensorflow": """
            shape, bias = conv.kernel.shape, layer.bias.numpy()
            largest, _ = measure("", tf.constant([-3.0, 1.0]))
            """,
            "paddle": """
            shape, bias = conv.weight.shape, layer.bias
            largest, _ = measure("", paddle.to_tensor([-3.0, 1.0]))
            """,
        }
    )
    assert list(run.shape) == ([3, 3, 64, 128] if framework == "tensorflow" else [128, 64, 3, 3])
    assert run.bias is None or not run.bias.any()  # a random bias would add to the variance
    assert run.largest == 3
