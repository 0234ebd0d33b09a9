import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from danfang.checks import assert_same


def convolved(run, filters):
    windows = sliding_window_view(run.images, (3, 3), axis=(2, 3))
    return np.einsum("nihwyx,oiyx->nohw", windows, filters) + run.conv_bias[:, None, None]


def expected_logits(run):
    return convolved(run, run.conv_weight).reshape(2, -1) @ run.weight.T + run.bias


def test_every_framework_starts_from_the_same_numbers(run):
    rng = np.random.default_rng(run.seed)
    assert_same(run.images, rng.normal(size=(2, 2, 4, 6)).astype("float32"))
    shapes = {"conv_weight": (3, 2, 3, 3), "conv_bias": 3, "weight": (4, 24), "bias": 4}
    for name, shape in shapes.items():
        assert_same(getattr(run, name), rng.uniform(-0.5, 0.5, shape).astype("float32"))


def test_both_fixes_give_the_logits(run, rerun):
    for each in (run, rerun(seed=1, feature_map=[5, 3, 1])):
        assert_same(each.logits, expected_logits(each), atol=1e-5)
        assert_same(each.reordered, expected_logits(each), atol=1e-5)


def test_each_mistake_keeps_the_shape_and_changes_the_logits(run):
    assert len(run.wrong) >= 2
    maps, weight = convolved(run, run.conv_weight), run.weight
    kernel = np.moveaxis(weight.reshape(4, *maps.shape[1:]), 1, -1).reshape(4, -1)
    operands = {
        "kernel only transposed": (maps, kernel.T),
        "channels_last memory": (maps, kernel.T),
        "weight only transposed": (np.moveaxis(maps, 1, -1), weight.T),
        "NHWC, weight only transposed": (np.moveaxis(maps, 1, -1), weight.T),
        "weight reshaped, not transposed": (maps, weight.reshape(-1, 4)),
        'Flatten("channels_first")': (maps.transpose(0, 3, 1, 2), weight.T),
        "convolution kernel .T": (convolved(run, run.conv_weight.swapaxes(2, 3)), weight.T),
    }
    for mistake, result in run.wrong.items():
        features, matrix = operands[mistake]
        assert_same(result, features.reshape(2, -1) @ matrix + run.bias, atol=1e-5)
        assert np.abs(result - run.logits).max() > 0.5


@pytest.mark.only("torch")
def test_the_memory_format_does_not_change_what_flatten_returns(run, pasted):
    strides = pasted("strides = in_memory.stride()", whole=True).strides
    assert strides == (24, 1, 12, 3)  # the channels of a pixel are neighbours
    assert_same(run.wrong["channels_last memory"], run.wrong["kernel only transposed"], atol=1e-5)


@pytest.mark.only("tensorflow")
def test_the_comparison_is_made_without_tf32(pasted):
    code = "rounds = tf.config.experimental.tensor_float_32_execution_enabled()"
    assert not pasted(code, whole=True).rounds
