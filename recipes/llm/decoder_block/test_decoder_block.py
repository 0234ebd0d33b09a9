import re

import numpy as np
import pytest

from danfang.checks import assert_same

READER = {
    "torch": """
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        block, x = DecoderBlock(12, 3, 20, 0.1), torch.randn(2, 5, 12)
        for p in block.parameters():
            nn.init.normal_(p, std=0.5)
        weights = [p.T if p.ndim == 2 else p for p in block.parameters()]
        plain, rotated = block(x), block(x, lambda part: part * part[:, :, :1])
    """,
    "tensorflow": """
        tf.random.set_seed(0)
        block, x = DecoderBlock(12, 3, 20, 0.1), tf.random.normal([2, 5, 12])
        block.build((None, None, 12))
        assert len(block.weights) == 7, "build makes every weight, before any call"
        built = [tuple(layer.get_build_config()["input_shape"]) for layer in (block.out, block.down)]
        assert built == [(None, None, 3, 4), (None, None, 20)], "each for the input that it gets"
        block(x)
        block.set_weights([tf.random.normal(w.shape, stddev=0.5) for w in block.weights])
        weights = block.get_weights()
        plain, rotated = block(x), block(x, rotate=lambda part: part * part[:, :, :1])
    """,
    "paddle": """
        paddle.seed(0)
        block, x = DecoderBlock(12, 3, 20, 0.1), paddle.randn([2, 5, 12])
        for p in block.parameters():
            p.set_value(paddle.randn(p.shape) / 2)
        weights = list(block.parameters())
        plain, rotated = block(x), block(x, lambda part: part * part[:, :, :1])
    """,
}


def by_hand(x, weights, rotate):
    def norm(x):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.1)

    first, qkv, out, second, gate, up, down = (w.astype("float64") for w in weights)
    q, k, v = np.moveaxis((norm(x) * first @ qkv.reshape(12, 36)).reshape(2, 5, 3, 3, 4), 2, 0)
    shares = np.tril(np.exp(np.einsum("bqhd,bkhd->bhqk", rotate(q), rotate(k)) / 2))
    mixed = np.einsum("bhqk,bkhd->bqhd", shares / shares.sum(-1, keepdims=True), v)
    x = x + mixed.reshape(2, 5, 12) @ out.reshape(12, 12)
    normed = norm(x) * second
    return x + (normed @ gate / (1 + np.exp(-normed @ gate)) * (normed @ up)) @ down


def test_a_token_reaches_itself_and_what_follows(run):
    assert run.x.shape == (1, 4, 16)
    block = [16, 3 * 16 * 16, 16 * 16, 16, *[16 * 40] * 3]  # a norm, attention, a norm, SwiGLU
    assert [weight.size for weight in run.model] == block * 2
    assert (run.edited != run.x).any(-1).tolist() == [[False, False, False, True]]
    for token in range(4):
        assert f"token {token} reaches outputs {list(range(token, 4))}" in run.printed


def test_epsilon_decides_the_size_of_a_small_input(run, framework):
    shape = (1, 16) if framework == "tensorflow" else (16,)
    assert_same(run.small, np.full(shape, 0.001), dtype="float32")
    other = 1.2e-7 if framework == "torch" else 1e-6
    expected = [0.001 / (1e-6 + epsilon) ** 0.5 for epsilon in (1e-5, other)]
    assert_same(list(map(float, re.findall(r"RMSNorm.*: (.*)", run.printed))), expected, atol=0.006)


def test_the_block_is_the_formula(pasted):
    run = pasted(READER)
    for result, rotate in (run.plain, lambda x: x), (run.rotated, lambda x: x * x[:, :, :1]):
        assert_same(result, by_hand(run.x, run.weights, rotate), dtype="float32", atol=1e-4)


@pytest.mark.only("paddle")
def test_large_float16_values_are_normalised(pasted):
    run = pasted("""
        normed = RMSNorm(4, 1e-5)(paddle.full([4], 256 * 2, "float16"))
        built_in = hasattr(nn, "RMSNorm")
    """)
    assert_same(run.normed, np.ones(4), dtype="float16")
    assert not run.built_in
