import numpy as np
import pytest

from danfang.checks import assert_same

P = 1 / (1 + np.e)  # the softmax of (2, 3), first entry
EMPTY_ROW = {"-inf": np.nan, "-1e9": 1 / 3, "masked_softmax": 0.0}


def test_only_the_empty_row_depends_on_the_method(run):
    assert run.keep.dtype == bool and run.x.shape == (2, 3, 4)
    for name, value in EMPTY_ROW.items():
        expected = [[P, 1 - P, 0], [value] * 3]
        assert_same(run.weights[name], expected, dtype="float32", atol=1e-7, nan_ok=True)
        assert f"{name}: empty row {np.float32([value] * 3)}" in run.printed


def test_an_ignored_row_of_minus_inf_still_spoils_the_gradient(run):
    for name in EMPTY_ROW:
        expected = [[P * (1 - P), -P * (1 - P), 0], [np.nan if name == "-inf" else 0] * 3]
        assert_same(run.gradients[name], expected, dtype="float32", atol=1e-7, nan_ok=True)
    assert "its gradient [nan nan nan]" in run.printed


@pytest.mark.only("torch")
def test_the_options_decide_whether_torch_gives_nan(run, device):
    assert all(output.shape == run.x.shape for output in run.outputs.values())
    assert all(np.isfinite(output[0]).all() for output in run.outputs.values())
    assert np.isnan(run.outputs["default"][1]).all()
    assert "default: [nan, nan, nan, nan]" in run.printed
    for name in ("need_weights=False", "scaled_dot_product_attention"):
        assert_same(run.outputs[name][1], np.zeros((3, 4)), dtype="float32")
    if device == "cpu":  # a GPU has other kernels
        assert np.isnan(run.outputs["fast path"][1]).all()


@pytest.mark.only("tensorflow")
def test_keras_gives_an_empty_row_no_weight(run):
    assert run.attention[0].shape == (4, 2, 2)  # two heads share the width of 4
    assert_same(run.from_layer, [[P, 1 - P, 0], [0, 0, 0]], dtype="float32")
    assert_same(run.attended, [[[[0.5, 0.5, 0]] * 3] * 2, np.zeros((2, 3, 3))], dtype="float32")
    assert "weights: [0. 0. 0.]\nSoftmax: [0. 0. 0.]" in run.printed


@pytest.mark.only("paddle")
def test_the_kind_of_mask_decides_whether_paddle_gives_nan(run):
    for name, value in {"boolean mask": 1 / 3, "-inf mask": np.nan}.items():
        expected = [[[[0.5, 0.5, 0]] * 3] * 2, np.full((2, 3, 3), value)]
        assert_same(run.attended[name], expected, dtype="float32", atol=1e-7, nan_ok=True)
        assert f"{name}: {np.float32([value] * 3)}" in run.printed
    expected = [np.ones((3, 1, 4)), np.full((3, 1, 4), np.nan)]
    assert_same(run.functional, expected, dtype="float32", nan_ok=True)
    assert "scaled_dot_product_attention: [nan nan nan nan]" in run.printed


LEFT_PADDED = """
import numpy as np
logits = np.random.default_rng(0).normal(size=(2, 2, 3, 3)).astype("float16")
visible = np.tri(3, dtype=bool) & np.array([[True, True, True], [False, True, True]])[:, None, None]
"""


def test_heads_under_a_causal_mask_with_left_padding(pasted, framework):
    code = {
        "torch": """
scores = torch.tensor(logits, device="cuda" if torch.cuda.is_available() else "cpu")
weights = masked_softmax(scores, torch.tensor(visible, device=scores.device))
""",
        "tensorflow": "weights = tf.function(masked_softmax, autograph=False)(logits, visible)",
        "paddle": """
scores = paddle.to_tensor(logits).astype("float32")  # the CPU has no float16 softmax
weights = masked_softmax(scores, paddle.to_tensor(visible)).astype("float16")
""",
    }
    run = pasted(LEFT_PADDED + code[framework])
    terms = np.exp(run.logits.astype(float)) * run.visible
    expected = terms / np.maximum(terms.sum(-1, keepdims=True), 1e-30)
    assert_same(run.weights, expected, dtype="float16", rtol=4 * np.finfo("float16").eps)


def test_filling_saves_the_gradient_of_the_scores_but_not_of_the_values(pasted):
    run = pasted(
        {
            "torch": """
            scores, values = torch.ones(2, 2, requires_grad=True), torch.ones(2, 1, requires_grad=True)
            hidden = torch.tensor([[False, False], [True, True]])
            output = scores.masked_fill(hidden, float("-inf")).softmax(-1) @ values
            of_scores, of_values = torch.autograd.grad(output[0, 0], [scores, values])
            """,
            "tensorflow": """
            scores, values = tf.Variable(tf.ones([2, 2])), tf.Variable(tf.ones([2, 1]))
            with tf.GradientTape() as tape:
                filled = tf.where([[True, True], [False, False]], scores, float("-inf"))
                loss = (tf.nn.softmax(filled) @ values)[0, 0]
            of_scores, of_values = tape.gradient(loss, [scores, values])
            """,
            "paddle": """
            scores, values = paddle.ones([2, 2]), paddle.ones([2, 1])
            scores.stop_gradient = values.stop_gradient = False
            hidden = paddle.to_tensor([[False, False], [True, True]])
            output = F.softmax(scores.masked_fill(hidden, float("-inf"))) @ values
            of_scores, of_values = paddle.grad(output[0, 0], [scores, values])
            """,
        }
    )
    assert np.isfinite(run.of_scores).all()
    assert np.isnan(run.of_values).all()


def test_a_large_negative_number_is_only_an_offset_that_a_score_can_cancel(rerun):
    run = rerun(logits=[[2.0, 3.0, 1e9], [4.0, 7.0, 6.0]])
    terms = np.exp([2, 3, 0])
    assert_same(run.finite[0], terms / terms.sum(), dtype="float32")
    assert_same(run.safe[0], [P, 1 - P, 0], dtype="float32")
