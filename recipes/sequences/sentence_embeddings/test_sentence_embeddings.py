import numpy as np
import pytest

from danfang.checks import assert_same


def test_similarity_is_the_cosine_of_the_real_tokens_means(run, framework):
    means = np.array([row[keep].mean(0) for row, keep in zip(run.hidden, run.real, strict=True)])
    norms = np.linalg.norm(means, axis=1)
    assert_same(run.similarity, means @ means.T / np.outer(norms, norms), atol=1e-5)
    assert run.nearest == [0, 1, 2]
    assert framework != "tensorflow" or "itself: -1.0" in run.printed


def test_the_nearest_sentence_is_the_first_with_one_more_token(run):
    assert run.tokens.tolist() == [[1, 2, 0, 0, 0], [1, 2, 3, 0, 0], [4, 5, 6, 7, 8]]
    assert run.real.sum(1).tolist() == [2, 3, 5] and run.hidden.shape == (3, 5, 16)


def test_the_small_encoder_has_ten_tokens_of_unit_variance(run, framework):
    [table] = run.embed
    assert table.shape == (10, 16) and 0.7 < table.std() < 1.4
    if framework == "tensorflow":
        assert run.attention[0].shape == (16, 2, 8)  # two heads share the width
    else:
        assert (32,) in [weight.shape for weight in run.encoder]  # the feed-forward layer's bias


def test_both_masks_are_needed(run):
    right, *wrong = (found[0] for found in run.padded.values())
    assert_same(right, run.alone, atol=1e-5)
    assert all(found @ run.alone < 0.999 for found in wrong)
    total = run.hidden[0].sum(0)
    assert_same(wrong[1], total / np.linalg.norm(total), atol=1e-5)


def test_left_padding_that_holds_nan_and_an_empty_sentence(pasted, framework):
    make = {"torch": "torch.tensor", "paddle": "paddle.to_tensor", "tensorflow": "tf.constant"}
    run = pasted(f"""
        import {framework}
        make = {make[framework]}
        hidden = make([[[float("nan"), 9.0], [1.0, 4.0], [5.0, 4.0]]] * 2)
        found = sentence_vectors(hidden, make([[0, 1, 1], [0, 0, 0]]))
        import numpy as np
        large = sentence_vectors(make(np.float16([[[30000, 40000]] * 2])), make([[1, 1]]))
    """)
    assert_same(run.found, [[0.6, 0.8], [0, 0]], dtype="float32")
    assert_same(run.large, [[0.6, 0.8]], dtype="float32")  # the sum would overflow float16


@pytest.mark.only("torch")
def test_embedding_keeps_no_graph(pasted):
    assert not pasted("tracked = hidden.requires_grad", whole=True).tracked


@pytest.mark.only("tensorflow")
def test_the_encoder_adds_attention_to_its_input_in_full_precision(pasted):
    run = pasted(
        """
        x = embed(tokens[2:])  # the sentence without padding
        attended = attention(x, x)
        rounds = tf.config.experimental.tensor_float_32_execution_enabled()
    """,
        whole=True,
    )
    assert_same(run.hidden[2:], run.x + run.attended, atol=1e-5)
    assert not run.rounds
