import math

import numpy as np
import pytest

from danfang.checks import assert_same

SMALL = ("epsilon left at 0.001", "keras.ops.gelu")


def encode(run, x, keep=True, norm_first=False, epsilon=1e-5, approximate=False):
    def linear(x, prefix):
        return x @ run.state[f"{prefix}weight"].T + run.state[f"{prefix}bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + epsilon)
        return x * run.state[f"{name}.weight"] + run.state[f"{name}.bias"]

    def attend(x):
        parts = np.split(linear(x, "self_attn.in_proj_"), 3, axis=-1)
        q, k, v = (part.reshape(*x.shape[:2], run.heads, -1) for part in parts)
        scores = np.where(keep, np.einsum("bqhd,bkhd->bhqk", q, k) / np.sqrt(q.shape[-1]), -1e9)
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = np.einsum("bhqk,bkhd->bqhd", shares / shares.sum(-1, keepdims=True), v)
        return linear(mixed.reshape(x.shape), "self_attn.out_proj.")

    def feed_forward(x):
        x = linear(x, "linear1.")
        rough = np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3))
        gate = rough if approximate else np.vectorize(math.erf)(x / np.sqrt(2))
        return linear(x * (1 + gate) / 2, "linear2.")

    x = x.astype("float64")
    for block, name in ((attend, "norm1"), (feed_forward, "norm2")):
        x = x + block(norm(x, name)) if norm_first else norm(x + block(x), name)
    return x


def gaps_by_formula(run):
    x, keep = run.tokens, ~np.array(run.padded)[:, None, None]
    output = encode(run, x, keep)
    time_first = encode(run, x.swapaxes(0, 1)).swapaxes(0, 1) - encode(run, x)
    return {
        "batch_first left out": time_first,
        "PyTorch's time-first input": time_first,
        "normalised in the wrong place": encode(run, x, keep, norm_first=True) - output,
        "true for hide": encode(run, x, ~keep) - output,
        "epsilon left at 0.001": encode(run, x, keep, epsilon=1e-3) - output,
        "keras.ops.gelu": encode(run, x, keep, approximate=True) - output,
    }


def test_both_orders_of_normalisation_agree_with_pytorch(run, reference):
    assert_same(run.output, reference.output, rtol=0, atol=1e-5)
    assert_same(run.pre_norm, reference.pre_norm, rtol=0, atol=1e-5)


def test_each_sequence_has_its_own_mask(run, rerun):
    other = rerun(padded=[[False, True, True], [False, False, False]])
    assert np.abs(other.output[0] - run.output[0]).max() > 0.05
    assert_same(other.output[1], run.output[1], atol=1e-6)


def test_layout_mask_and_order_are_large_mistakes(run):
    large = [error for mistake, error in run.errors.items() if mistake not in SMALL]
    assert large
    assert min(large) > 0.3


@pytest.mark.only("tensorflow")
def test_epsilon_and_gelu_are_small_mistakes_that_a_tight_tolerance_finds(run):
    for mistake in SMALL:
        assert 2e-5 < run.errors[mistake] < 1e-2


@pytest.mark.only("torch", "tensorflow")
def test_pytorch_can_take_on_the_defaults_of_keras(run, reference):
    assert_same(run.keras_defaults, reference.keras_defaults, rtol=0, atol=1e-5)
    assert np.abs(run.keras_defaults - run.output).max() > 2e-5


def test_the_output_and_each_error_follow_the_formula(run):
    x, keep = run.tokens, ~np.array(run.padded)[:, None, None]
    output = encode(run, x, keep)
    assert_same(run.output, output, dtype="float32", atol=1e-5)
    assert_same(run.pre_norm, encode(run, x, keep, norm_first=True), dtype="float32", atol=1e-5)
    if "keras_defaults" in run:
        expected = encode(run, x, keep, epsilon=1e-3, approximate=True)
        assert_same(run.keras_defaults, expected, dtype="float32", atol=1e-5)
    gaps = gaps_by_formula(run)
    for mistake, error in run.errors.items():
        assert error == pytest.approx(np.abs(gaps[mistake]).max(), abs=1e-5), mistake


def test_every_framework_starts_from_float32(run):
    assert {value.dtype.name for value in (run.tokens, *run.state.values())} == {"float32"}


def test_another_width_and_number_of_heads(rerun):
    # With this seed, each mistake's largest gap is negative.
    run = rerun(seed=9, width=12, heads=3, inner=5)
    keep = ~np.array(run.padded)[:, None, None]
    assert_same(run.output, encode(run, run.tokens, keep), dtype="float32", atol=1e-5)
    gaps = gaps_by_formula(run)
    for mistake, error in run.errors.items():
        assert error == pytest.approx(np.abs(gaps[mistake]).max(), rel=1e-4, abs=2e-5), mistake


@pytest.mark.only("tensorflow", "paddle")
def test_a_stack_of_two_agrees_with_pytorch(pasted, framework, tmp_path):
    path = tmp_path / "stack.npz"
    original = """
        import sys

        torch.manual_seed(0)
        stack = nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 6, batch_first=True), 2).eval()
        for weight in stack.parameters():
            nn.init.uniform_(weight, -1, 1)
        np.savez(sys.argv[1], x=tokens, **stack.state_dict())
        output = stack(torch.tensor(tokens))
    """
    ports = {
        "tensorflow": """
            import sys

            file = np.load(sys.argv[1])
            start = y = keras.Input((None, 8))
            for prefix in "layers.0.", "layers.1.":
                own = {name.removeprefix(prefix): file[name] for name in file}
                y = load(EncoderLayer(2, 6), own)(y)
            output = keras.Model(start, y)(file["x"])
        """,
        "paddle": """
            import sys
            import paddle

            state = dict(np.load(sys.argv[1]))
            x, stack = state.pop("x"), nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 6), 2)
            load(stack, state)
            stack.eval()
            output = stack(paddle.to_tensor(x))
            try:
                load(stack, state | {"norm.weight": np.ones(8, "float32")})
            except ValueError as error:
                print(error)
        """,
    }
    expected = pasted(original, path, framework="torch").output
    port = pasted(ports, path)
    assert_same(port.output, expected, rtol=0, atol=1e-5)
    assert framework != "paddle" or "missing: [], unexpected: ['norm.weight']" in port.printed


@pytest.mark.only("torch")
def test_the_layers_are_frozen_and_avoid_the_fused_gelu(pasted):
    code = "fused, tracked = torch.backends.mha.get_fastpath_enabled(), output.requires_grad"
    run = pasted(code, whole=True)
    assert not run.fused and not run.tracked


@pytest.mark.only("tensorflow")
def test_a_gpu_would_not_round_to_tf32(pasted):
    run = pasted("rounds = tf.config.experimental.tensor_float_32_execution_enabled()", whole=True)
    assert not run.rounds
