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


@pytest.mark.only("torch")
def test_pad_same_takes_the_span_of_a_dilated_window(pasted):
    start = "import numpy as np\nx = np.arange(72, dtype='float32').reshape(1, 1, 8, 9)\n"
    ours = "y = F.conv2d(pad_same(torch.tensor(x), 5, 2), torch.ones(1, 1, 3, 3), stride=2, dilation=2)"
    run = pasted(start + ours + "\nunpadded = pad_same(torch.tensor(x), 1, 2)")
    assert_same(run.unpadded, run.x)  # a window smaller than the stride needs nothing
    padded = np.pad(run.x[0, 0], [(1, 2), (2, 2)])
    expected = sliding_window_view(padded, (5, 5))[::2, ::2, ::2, ::2].sum(axis=(2, 3))
    assert_same(run.y[0, 0], expected)


@pytest.mark.only("tensorflow")
def test_the_pool_suits_a_functional_model_and_an_average_leaves_out_the_padding(pasted):
    run = pasted(
        """
        import keras

        start = keras.Input((None, None, 1))
        pooled = keras.Model(start, PaddedMaxPool2D(3, 2, 1)(start))(-tf.ones((1, 4, 5, 1)))
        averaged = layers.AveragePooling2D(3, 2, "same")(tf.ones((1, 4, 4, 1)))
        rounds = tf.config.experimental.tensor_float_32_execution_enabled()
    """,
        whole=True,
    )
    assert not run.rounds  # the script has turned TF32 off
    assert_same(run.pooled, -np.ones((1, 2, 3, 1), "float32"))
    assert_same(run.averaged, np.ones((1, 2, 2, 1), "float32"))


@pytest.mark.only("paddle")
def test_same_ignores_dilation_and_a_number_does_not(pasted):
    run = pasted("""
        ones = paddle.ones([1, 1, 3, 3])
        plain = F.conv2d(x[:, :1], ones, padding=1)
        same, number = (F.conv2d(x[:, :1], ones, padding=p, dilation=2) for p in ("SAME", 2))
    """)
    assert_same(run.same, run.plain, atol=1e-5)
    windows = sliding_window_view(np.pad(run.images[0, 0], 2), (5, 5))
    assert_same(run.number[0, 0], windows[..., ::2, ::2].sum(axis=(2, 3)), atol=1e-5)


def test_every_framework_starts_from_the_same_numbers(run):
    rng = np.random.default_rng(run.seed)
    assert_same(run.images, rng.normal(-1, 1, (1, 2, 8, 10)).astype("float32"))
    assert_same(run.weight, rng.uniform(-0.5, 0.5, (3, 2, 3, 3)).astype("float32"))
    assert_same(run.bias, rng.uniform(-0.5, 0.5, 3).astype("float32"))
