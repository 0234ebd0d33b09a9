import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_adapted_models_start_as_the_pretrained_one(run, framework):
    assert_same(run.grey, run.copied, atol=1e-5)
    assert_same(run.depth, run.rgb, atol=1e-5)
    assert run.learns
    assert run.larger.shape == (2, 5)
    assert run.images.shape == ((2, 20, 30, 1) if framework == "tensorflow" else (2, 1, 20, 30))
    assert run.x.shape == ((2, 8, 8, 4) if framework == "tensorflow" else (2, 4, 8, 8))
    assert run.grey.shape == run.depth.shape == (2, 5)
    assert run.printed.count(": True") == 3


def test_the_pretrained_model_is_a_convolution_a_relu_a_mean_and_a_head(run, framework):
    (kernel, shift, weight, bias), x = run.pretrained, run.x
    if framework == "tensorflow":
        kernel, x = kernel.transpose(3, 2, 0, 1), x.transpose(0, 3, 1, 2)
    assert kernel.shape == (8, 3, 3, 3)
    patches = np.lib.stride_tricks.sliding_window_view(x[:, :3], (3, 3), axis=(2, 3))
    features = (np.einsum("nchwij,ocij->nhwo", patches, kernel) + shift).clip(0).mean((1, 2))
    expected = features @ (weight.T if framework == "torch" else weight) + bias
    assert_same(run.rgb, expected, atol=1e-5)


BGR = {
    "torch": """
old, x = nn.Conv2d(3, 4, 3, 2, 1, bias=False), torch.randn(2, 3, 7, 9)
assert remix_input(old, np.eye(4, 3)).weight.is_contiguous()
found, expected = remix_input(old, np.eye(3)[::-1])(x.flip(1)), old(x)
""",
    "paddle": """
old, x = nn.Conv2D(3, 4, 3, 2, 1, bias_attr=False), paddle.randn([2, 3, 7, 9])
found, expected = remix_input(old, np.eye(3)[::-1])(x.flip(1)), old(x)
""",
    "tensorflow": """
old, new = (
    keras.Sequential([keras.Input([7, 9, 3]), keras.layers.Conv2D(4, 3, 2, use_bias=False), keras.layers.BatchNormalization()])
    for _ in range(2)
)
x = np.random.randn(2, 7, 9, 3).astype("float32")
old(x, training=True)
remix_input(new, old, np.eye(3)[::-1])
found, expected = new(x[..., ::-1]), old(x)
""",
}


def test_a_strided_layer_without_bias_takes_bgr(pasted, framework):
    run = pasted(f"import {framework}" + BGR[framework])
    assert_same(run.found, run.expected, atol=1e-5)


@pytest.mark.only("tensorflow")
def test_a_gpu_would_not_round_to_tf32(pasted):
    run = pasted("rounds = tf.config.experimental.tensor_float_32_execution_enabled()", whole=True)
    assert not run.rounds
