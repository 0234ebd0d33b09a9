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
    assert len(run.conv) == 1  # no bias in front of BatchNorm


@pytest.mark.only("torch", "paddle")
def test_the_model_gives_100_scores_for_an_image(pasted):
    code = {
        "torch": "scores = model(torch.ones(2, 16, 5, 7, device=device))",
        "paddle": "scores = model(paddle.ones([2, 16, 5, 7]))",
    }
    assert pasted(code, whole=True).scores.shape == (2, 100)


def test_layers_in_a_list_inside_a_custom_layer(pasted, framework):
    run = pasted(
        {
            "torch": """
            import torch
            torch.manual_seed(0)
            model = nn.TransformerEncoder(nn.TransformerEncoderLayer(64, 2, 64, batch_first=True), 2)
            model.to("cuda" if torch.cuda.is_available() else "cpu").apply(initialise)
            inner = [block.linear1.weight for block in model.layers]
            attention = model.layers[0].self_attn.in_proj_weight
            biased = nn.Sequential(nn.Conv2d(1, 3, 1), nn.Linear(1, 3)).apply(initialise)
            biases = [layer.bias for layer in biased]
        """,
            "paddle": """
            import paddle
            paddle.seed(0)
            model = nn.TransformerEncoder(nn.TransformerEncoderLayer(64, 2, 64), 2)
            model.apply(initialise)
            inner = [block.linear1.weight for block in model.layers]
            one = initializer.Constant(1.0)
            biased = nn.Sequential(nn.Conv2D(1, 3, 1, bias_attr=one), nn.Linear(1, 3, bias_attr=one))
            biased.apply(initialise)
            biases = [layer.bias for layer in biased.children()]
        """,
            "tensorflow": """
            tf.keras.utils.set_random_seed(0)
            class Block(layers.Layer):
                def __init__(self):
                    super().__init__()
                    self.attention = layers.MultiHeadAttention(2, 32)
                    self.stack = [layers.Dense(64), layers.Dense(64, use_bias=False)]
                def call(self, x):
                    return self.stack[1](self.stack[0](self.attention(x, x)))
            block = Block()
            model = tf.keras.Sequential([block])
            model(tf.ones([1, 3, 64]))
            initialise(model)
            inner = [dense.kernel for dense in block.stack]
            attention = block.attention.weights[0]
            biased = [layers.Conv2D(3, 1, bias_initializer="ones"), layers.Dense(3, bias_initializer="ones")]
            initialise(tf.keras.Sequential([tf.keras.Input([1, 1, 1]), *biased]))
            biases = [layer.bias.numpy() for layer in biased]
        """,
        }
    )
    assert_same([weight.std() for weight in run.inner], [0.01] * 2, dtype="float32", rtol=0.04)
    assert framework == "paddle" or run.attention.std() > 0.02
    assert_same(run.biases, np.zeros((2, 3)), dtype="float32")  # they did not start at zero
