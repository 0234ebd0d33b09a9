import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_packed_loss_is_that_of_the_separate_documents(run):
    expected = 0.0
    for document in run.documents:
        for t in range(1, len(document)):
            x = (run.words[document[:t]] + run.places[:t]).astype("float64")
            shares = np.exp(x @ x[-1, ::-1] / 8**0.5)
            logits = shares / shares.sum() @ x @ run.head.T
            expected += np.log(np.exp(logits).sum()) - logits[document[t]]
    assert_same([run.packed, run.separate], [expected] * 2)
    assert all(abs(loss - expected) > 0.1 for loss in run.wrong.values())
    assert np.argwhere(run.crossing != run.labels).tolist() == [[0, 2]]


def test_each_mistake_gives_the_loss_of_what_it_lets_through(run):
    tokens, running = run.tokens, np.tile(np.arange(8), (2, 1))
    assert tokens.tolist() == [[3, 1, 4, 1, 5, 9, 2, 0], [6, 5, 3, 5, 8, 0, 0, 0]]
    assert np.array_equal(run.running, running) and run.crossing[0, 2] == tokens[0, 3]
    mistakes = {
        "a plain causal mask": (run.positions, run.labels, np.tri(8)),
        "positions not restarted": (running, run.labels, run.mask[:, 0]),
        "a label across the boundary": (run.positions, run.crossing, run.mask[:, 0]),
    }
    for name, (positions, labels, mask) in mistakes.items():
        x = (run.words[tokens] + run.places[positions]).astype("float64")
        shares = np.exp(x[..., ::-1] @ x.swapaxes(1, 2) / 8**0.5) * mask
        logits = (shares / shares.sum(2, keepdims=True) @ x @ run.head.T)[labels >= 0]
        picked = logits[range(len(logits)), labels[labels >= 0]]
        assert_same(run.wrong[name], np.sum(np.logaddexp.reduce(logits, 1) - picked))


@pytest.mark.only("paddle")
def test_the_causal_flag_replaces_the_mask(run):
    assert_same(run.flagged, run.wrong["a plain causal mask"])


def test_single_tokens_an_empty_document_an_exact_fit_and_one_too_long(pasted):
    run = pasted("""
        tokens, positions, labels = pack([[7], [], [0, 8, 0], [1, 2, 3, 4], [5, 6]], 4)
        mask = document_mask(positions)
        try:
            pack([[1, 2, 3]], 2)
        except ValueError as error:
            message = str(error)
    """)
    assert run.tokens.tolist() == [[7, 0, 8, 0], [1, 2, 3, 4], [5, 6, 0, 0]]
    assert run.positions.tolist() == [[0, 0, 1, 2], [0, 1, 2, 3], [0, 1, 0, 0]]
    assert run.labels.tolist() == [[-100, 8, 0, -100], [2, 3, 4, -100], [6, -100, -100, -100]]
    owners = np.array([[0, 1, 1, 1], [0, 0, 0, 0], [0, 0, 1, 2]])
    assert_same(run.mask, np.tril(owners[:, :, None] == owners[:, None])[:, None])
    assert "3 tokens does not fit in 2" in run.message


@pytest.mark.only("tensorflow")
def test_a_gpu_would_compare_the_losses_in_full_float32(pasted):
    code = "rounds = tf.config.experimental.tensor_float_32_execution_enabled()"
    assert pasted(code, whole=True).rounds is False
