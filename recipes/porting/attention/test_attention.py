import numpy as np
import pytest

from danfang.checks import assert_same

PAST = np.tri(4, dtype=bool)


def attend(run, keep, sharpness=1, order=(0, 1, 2), state=None):
    state = state or run.state
    weights, biases = np.split(state["in_proj_weight"], 3), np.split(state["in_proj_bias"], 3)
    q, k, v = (
        (x @ weight.T + bias).reshape(2, 4, run.heads, -1).astype("float64")
        for x, weight, bias in zip(run.inputs[list(order)], weights, biases, strict=True)
    )
    scores = sharpness * np.einsum("bqhd,bkhd->bhqk", q, k) / np.sqrt(q.shape[-1])
    shares = np.exp(scores) * keep[:, None]
    mixed = np.einsum("bhqk,bkhd->bqhd", shares / shares.sum(-1, keepdims=True), v)
    return mixed.reshape(2, 4, -1) @ state["out_proj.weight"].T + state["out_proj.bias"]


def test_padding_and_the_future_are_hidden(run, rerun):
    other = rerun(
        seed=1, width=12, heads=3, padded=[[False, True, False, False], [False] * 3 + [True]]
    )
    for each in (run, other):
        keep = ~np.array(each.padded)[:, None] & PAST
        assert_same(each.output, attend(each, keep), dtype="float32", atol=2e-6)


def test_each_mistake_is_silent_and_wrong(run):
    assert run.wrong
    for result in run.wrong.values():
        assert np.abs(result - run.output).max() > 0.3


def test_seeing_itself_mends_an_empty_row_and_changes_no_real_one(run):
    real = ~np.array(run.padded)[:, ::-1]
    keep = real[:, None] & PAST | np.eye(4, dtype=bool)
    assert_same(run.mended, attend(run, keep), dtype="float32", atol=2e-6)
    assert_same(run.mended[real], run.empty[real], atol=2e-6)


@pytest.mark.only("torch")
def test_an_empty_row_is_the_bias_or_nan(run):
    assert_same(run.empty[0, 0], run.state["out_proj.bias"])
    assert np.isnan(run.empty_with_weights[0, 0]).all()


@pytest.mark.only("tensorflow", "paddle")
def test_an_empty_row_averages_the_hidden_values(run):
    average = attend(run, np.ones((2, 4, 4)), sharpness=0)
    assert_same(run.empty[0, 0], average[0, 0], dtype="float32", atol=2e-6)


@pytest.mark.only("torch")
def test_the_converted_mask_is_the_two_that_pytorch_takes(run):
    assert_same(run.converted, run.output, atol=2e-6)


@pytest.mark.only("torch")
def test_in_the_function_true_keeps(pasted):
    code = """
        tracked = output.requires_grad
        values, keep = torch.tensor([[[1.0], [2.0]]]), torch.tensor([[False, True]])
        mixed = torch.nn.functional.scaled_dot_product_attention(values, values, values, keep)
    """
    run = pasted(code, whole=True)
    assert_same(run.mixed, [[[2], [2]]], dtype="float32")
    assert not run.tracked  # the demonstration's layer is frozen


@pytest.mark.only("paddle")
def test_the_padding_mask_alone_hides_the_padding(pasted):
    run = pasted("""
        import paddle

        attention, x = nn.MultiHeadAttention(4, 2), paddle.randn([2, 3, 4])
        padding = paddle.to_tensor([[False, False, True], [False, False, False]])
        masked, alone = attention(x, attn_mask=~padding[:, None, None]), attention(x[:1, :2])
    """)
    assert_same(run.masked[:1, :2], run.alone, atol=2e-6)


@pytest.mark.only("tensorflow")
def test_key_dim_is_per_head(run):
    assert "ValueError" in run.printed
    assert "(8, 2, 8)" in run.printed


@pytest.mark.only("paddle")
def test_there_is_no_separate_padding_mask(run):
    assert "unexpected keyword argument 'key_padding_mask'" in run.printed


def test_every_framework_starts_from_the_same_numbers(run):
    rng = np.random.default_rng(run.seed)
    assert_same(run.inputs, rng.normal(size=(3, 2, 4, 8)).astype("float32"))
    for value, shape in zip(run.state.values(), [(24, 8), 24, (8, 8), 8], strict=True):
        assert_same(value, rng.uniform(-0.5, 0.5, shape).astype("float32"))


def test_each_mistake_computes_what_its_name_says(run):
    keep = ~np.array(run.padded)[:, None] & PAST
    transposed = run.state | {
        "in_proj_weight": np.vstack([w.T for w in np.split(run.state["in_proj_weight"], 3)]),
        "out_proj.weight": run.state["out_proj.weight"].T,
    }
    expected = {
        "(query, key, value) by position": attend(run, keep, order=(0, 2, 1)),
        "a mask of 1.0 and 0.0": attend(run, np.exp(keep * 1.0)),  # it is added to the scores
        "weights not transposed": attend(run, keep, state=transposed),
    }
    rows = ~keep.all(axis=-1)  # those that the opposite mask does not leave empty
    opposite = attend(run, ~keep | ~rows[..., None])
    for mistake, result in run.wrong.items():
        assert_same(result[rows], expected.get(mistake, opposite)[rows], dtype="float32", atol=5e-6)


@pytest.mark.only("tensorflow")
def test_a_gpu_would_not_round_to_tf32(pasted):
    run = pasted("rounds = tf.config.experimental.tensor_float_32_execution_enabled()", whole=True)
    assert not run.rounds
