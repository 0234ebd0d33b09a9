import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from danfang.checks import assert_same


def assert_padded_by(run, sides, convolved, pooled):
    def windows(value):
        padded = np.pad(run.images, [(0, 0), (0, 0), *sides], constant_values=value)
        every = sliding_window_view(padded, (run.window, run.window), axis=(2, 3))
        return every[:, :, :: run.stride, :: run.stride]

    expected = np.einsum("nihwyx,oiyx->nohw", windows(0), run.weight) + run.bias[:, None, None]
    assert_same(convolved, expected, atol=1e-5)
    assert_same(pooled, windows(-np.inf).max(axis=(4, 5)))


def test_explicit_padding_is_even_and_same_pads_only_after(run):
    assert_padded_by(run, [(1, 1), (1, 1)], run.convolved, run.pooled)
    assert_padded_by(run, [(0, 1), (0, 1)], run.same_convolved, run.same_pooled)
    assert np.abs(run.same_convolved - run.convolved).max() > 1
    assert np.abs(run.same_pooled - run.pooled).max() > 1


def test_height_and_width_are_padded_apart(rerun):
    run = rerun(size=9, window=7, stride=3)
    assert_padded_by(run, [(3, 3), (3, 3)], run.convolved, run.pooled)
    assert_padded_by(run, [(2, 2), (2, 3)], run.same_convolved, run.same_pooled)


@pytest.mark.parametrize("inputs", [{"size": 9}, {"stride": 1}], ids=["odd size", "stride 1"])
def test_what_hides_the_difference(rerun, inputs):
    run = rerun(**inputs)
    assert_same(run.same_convolved, run.convolved, atol=1e-5)
    assert_same(run.same_pooled, run.pooled)


@pytest.mark.only("tensorflow")
def test_zeros_suit_a_max_pool_only_after_relu(run):
    border = np.pad(np.zeros((3, 4), bool), [(1, 0), (1, 0)], constant_values=True)
    assert_same(run.zero_pooled, np.where(border, np.maximum(run.pooled, 0), run.pooled))
    assert np.abs(run.zero_pooled - run.pooled).max() > 0.5
    assert_same(run.after_relu, np.maximum(run.pooled, 0))


@pytest.mark.only("torch")
def test_same_is_refused_with_a_stride(run):
    assert "padding='same' is not supported for strided convolutions" in run.printed


@pytest.mark.only("tensorflow")
def test_same_is_even_on_an_odd_size(run):
    assert run.odd.shape == (1, 7, 9, 2)
    assert 0 <= run.error < 1e-5


def test_every_framework_starts_from_the_same_numbers(run):
    rng = np.random.default_rng(run.seed)
    assert_same(run.images, rng.normal(-1, 1, (1, 2, 8, 10)).astype("float32"))
    assert_same(run.weight, rng.uniform(-0.5, 0.5, (3, 2, 3, 3)).astype("float32"))
    assert_same(run.bias, rng.uniform(-0.5, 0.5, 3).astype("float32"))
