import numpy as np
import pytest

from danfang.checks import ScriptFailed, assert_same


def test_the_first_map_is_the_softmax_of_the_scaled_products(run):
    query, key = run.query.reshape(4, 2, 4), run.key.reshape(4, 2, 4)
    scores = np.exp(np.einsum("qhd,khd->hqk", query, key) / 2) * [1, 1, 1, 0]
    assert_same(run.maps[0][0], scores / scores.sum(2, keepdims=True), dtype="float32", atol=1e-5)
    assert np.shape(run.maps) == (2, 1, 2, 4, 4)
    assert not np.allclose(*run.maps)
    assert run.x.shape == (1, 4, 8)


def test_the_table_shows_the_first_head_for_the_real_tokens(run):
    rows = [line.split() for line in run.printed.splitlines()[-3:]]
    assert [row[0] for row in rows] == ["the", "cat", "sat"]
    assert_same(np.float32([row[1:] for row in rows]), run.maps[0][0, 0, :3], atol=0.0051)


@pytest.mark.only("paddle")
def test_the_mask_is_added_to_the_scores_of_the_padding(run):
    assert run.mask.tolist() == [[[[0, 0, 0, -1e9]]]]


DECODER = """
model = nn.TransformerDecoderLayer(6, 3, 8{})
model.eval()
before = model(x, memory)
maps = attention_maps(model, x, memory)
after = model(x, memory)
"""
CODE = {
    "torch": "x, memory = torch.randn(2, 4, 6), torch.randn(2, 5, 6)"
    + DECODER.format(", batch_first=True")
    + "fast = torch.backends.mha.get_fastpath_enabled()",
    "paddle": "x, memory = paddle.randn([2, 4, 6]), paddle.randn([2, 5, 6])"
    + DECODER.format("")
    + """
bare = nn.MultiHeadAttention(6, 3, need_weights=True)
(own,), (_, expected) = attention_maps(bare, x), bare(x)
""",
    "tensorflow": """
class Decoder(keras.Model):
    def __init__(self):
        super().__init__()
        self.own, self.cross = (layers.MultiHeadAttention(3, 2, dropout=0.5) for _ in range(2))
    def call(self, inputs):
        x, memory = inputs
        return self.cross(self.own(x, x, use_causal_mask=True), memory, return_attention_scores=True)[0]
model, inputs = Decoder(), [tf.random.normal([2, 4, 6]), tf.random.normal([2, 5, 6])]
before = model(inputs)
maps = attention_maps(model, [model.own, model.cross], inputs)
after = model.predict_on_batch(inputs)
attended = model.own(inputs[0], inputs[0], use_causal_mask=True)
_, expected = model.cross(attended, inputs[1], return_attention_scores=True)
""",
}


def test_a_decoder_gives_both_attentions_and_is_left_as_it_was(pasted, framework):
    run = pasted(CODE)
    assert [one.shape for one in run.maps] == [(2, 3, 4, 4), (2, 3, 4, 5)]
    assert all(np.allclose(one.sum(3), 1, atol=1e-5) for one in run.maps)
    assert_same(run.after, run.before, atol=1e-5)
    if framework == "torch":
        assert run.fast
    elif framework == "paddle":  # the model may be the attention itself
        assert_same(run.own, run.expected, atol=1e-5)
    else:  # dropout is off
        assert_same(run.maps[1], run.expected, atol=1e-5)


def test_the_model_has_two_layers_of_width_8(run, framework):
    attention, norms, feed_forward = 4 * (8 * 8 + 8), 2 * 2 * 8, 2 * 8 * 16 + 16 + 8
    layer = attention if framework == "tensorflow" else attention + norms + feed_forward
    assert sum(weight.size for weight in run.model) == 2 * layer


@pytest.mark.only("torch")
def test_the_products_come_from_the_first_of_the_layers_that_start_alike(pasted):
    run = pasted("found = [layer.self_attn is first for layer in model.layers]", whole=True)
    assert run.found == [True, False]


@pytest.mark.only("tensorflow")
def test_the_weights_are_worked_out_without_tf32(pasted):
    code = "rounds = tf.config.experimental.tensor_float_32_execution_enabled()"
    assert not pasted(code, whole=True).rounds


def test_a_row_without_a_word_is_not_left_out_silently(rerun):
    with pytest.raises(ScriptFailed, match="argument 2 is longer than argument 1"):
        rerun(words=["the", "cat"])
