import numpy as np
import pytest

from danfang.checks import assert_same

TENSOR = {
    "torch": "lambda x: torch.tensor(x, device='cuda' if torch.cuda.is_available() else 'cpu')",
    "tensorflow": "tf.constant",
    "paddle": "paddle.to_tensor",
}


def causal(query, key, value):
    """On (batch, length, heads, width)."""
    scores = np.einsum("bqhd,bkhd->bhqk", query, key) / query.shape[-1] ** 0.5
    weights = np.tril(np.exp(scores))
    return np.einsum("bhqk,bkhd->bqhd", weights / weights.sum(-1, keepdims=True), value)


def test_cached_decoding_is_causal_attention_over_the_whole_text(run, framework):
    expected = causal(*((run.words + run.places) @ run.weights).reshape(3, 1, 6, 2, 4))
    cached = run.cached.swapaxes(1, 2) if framework == "torch" else run.cached
    assert_same(cached, expected, dtype="float32", atol=1e-5)
    assert "cached equals the full pass: True" in run.printed


def test_both_mistakes_change_the_output(run):
    assert np.abs(run.restarted - run.output).max() > 0.1
    assert np.abs(run.flagged - run.output).max() > 0.1
    assert "returns the first value: True" in run.printed


def test_the_mistakes_redo_the_last_token_at_position_0_or_with_one_key(run, framework):
    arrays = run.restarted, run.query, run.flagged
    restarted, query, flagged = (x.swapaxes(1, 2) if framework == "torch" else x for x in arrays)

    def projected(positions):
        return ((run.words + run.places[positions]) @ run.weights).reshape(3, 1, 6, 2, 4)

    expected = causal(*projected([0, 1, 2, 3, 4, 0]))[:, -1:]
    assert_same(restarted, expected, dtype="float32", atol=1e-5)
    queries, _, values = projected([0, 1, 2, 3, 4, 5])
    assert_same(query, queries[:, -1:], dtype="float32", atol=1e-5)
    assert_same(flagged, values[:, :1], dtype="float32", atol=1e-5)


def test_the_weights_are_small_enough_for_attention_to_spread(run):
    assert run.words.dtype == run.weights.dtype == "float32"
    # Within four standard errors, for 192 draws.
    assert_same([run.weights.mean(), run.weights.std()], [0, 0.3], dtype="float32", atol=0.09)


def test_a_batch_fed_in_uneven_chunks(pasted, framework):
    swap = ".swapaxes(2, 3)" if framework == "torch" else ""
    run = pasted(f"""
        import numpy as np
        T = {TENSOR[framework]}
        inputs = np.random.default_rng(1).normal(size=(3, 2, 9, 3, 8)).astype("float32")
        cache, outputs = None, []
        for chunk in np.split(inputs, [1, 5, 6], axis=2):
            output, cache = cached_attention(*map(T, chunk{swap}), cache)
            outputs.append(output)
    """)
    outputs = [x.swapaxes(1, 2) if swap else x for x in run.outputs]
    assert_same(np.concatenate(outputs, 1), causal(*run.inputs), dtype="float32", atol=1e-5)


@pytest.mark.only("tensorflow")
def test_a_free_length_traces_once_and_tf32_is_off(pasted):
    code = """
        rounds = tf.config.experimental.tensor_float_32_execution_enabled()
        spec = tf.TensorSpec([1, None, 2, 4])
        step = tf.function(cached_attention, input_signature=[spec, spec, spec, (spec, spec)])
        x = tf.ones([1, 1, 2, 4])
        cache = x[:, :0], x[:, :0]
        for _ in range(3):
            output, cache = step(x, x, x, cache)
        traces = step.experimental_get_tracing_count()
    """
    run = pasted(code, whole=True)
    assert run.traces == 1 and run.cache[0].shape == (1, 3, 2, 4)
    assert not run.rounds
