import numpy as np

from danfang.checks import assert_same


def test_it_learns_negation_and_ignores_padding(run):
    assert "predicted: [1, 1, 1, 1, 0, 0, 0, 0]" in run.printed
    assert "padding changes the logits: False" in run.printed
    assert run.labels.tolist() == [1, 1, 1, 1, 0, 0, 0, 0]
    assert (run.ids != 0).sum(1).tolist() == [1, 2, 3, 4] * 2
    assert_same(run.padded, np.pad(run.ids, [(0, 0), (0, 5)]))


def test_where_padding_gets_in(run, framework):
    if framework == "tensorflow":
        for name, lost in ("Dense", False), ("Conv1D", True), ("GRU", True), ("x * 2", True):
            assert f"{name}, padding changes the output: {lost}; with mask=: False" in run.printed
        assert np.shape(run.implicit) == np.shape(run.explicit) == (2, 8, 4)
        # The mask changes nothing for the two reviews that have no padding.
        assert_same(run.explicit[0][[3, 7]], run.implicit[0][[3, 7]], atol=1e-5)
    else:
        assert np.abs(run.last[0] - run.last[1]).max() > 0.05
        assert np.shape(run.last) == (2, 8, 2 * 16)


def test_unknown_words_and_an_empty_text_alone_and_in_a_batch(pasted, framework):
    own = """
        vocabulary = build_vocabulary([list("好好好不不看")], size=2)
        model, texts = TextClassifier(vocabulary, 3), [list("不"), [], list("好看不丹")]
        ids = encode(texts, vocabulary)
        together, alone = model(ids), [model(encode([text], vocabulary))[0] for text in texts]
        table, outputs = model.embedding.weight, model.gru(model.embedding(ids[2:]))[0][0]
        ends = outputs[-1] * 1  # the forward half ends at the last word, the backward at the first
        ends[16:] = outputs[0, 16:]
        expected = model.head(ends[None])[0]
    """
    in_keras = """
        vectorizer = build_vectorizer(["好 好 好 不 不 看"], size=4)
        model, ids = text_classifier(4, 3), vectorizer(["不", "", "好 看 不 丹"])
        together = model(ids)
        alone = [model(ids[row : row + 1, :n])[0] for row, n in enumerate([1, 1, 4])]
    """
    run = pasted(in_keras if framework == "tensorflow" else own)
    empty = int(framework != "tensorflow")
    assert run.ids.tolist() == [[3, 0, 0, 0], [empty, 0, 0, 0], [2, 1, 3, 1]]
    assert_same(run.together, run.alone, atol=1e-6)
    if framework != "tensorflow":
        assert_same(run.together[2], run.expected, atol=1e-5)
        assert run.table.any(1).tolist() == [False, True, True, True]  # the padding's row is zero


TRAINED = {
    "torch": """
        rate, steps = optimizer.param_groups[0]["lr"], int(optimizer.state[model.head.bias]["step"])
        gradient, outputs = model.head.weight.grad, model.gru(model.embedding(ids))[0]
    """,
    "paddle": """
        import math
        power = next(x for name, x in optimizer.state_dict().items() if "beta1_pow" in name)
        rate, steps = optimizer.get_lr(), round(math.log(power.item(), 0.9)) - 1
        gradient, outputs = model.head.weight.grad, model.gru(model.embedding(ids))[0]
    """,
    "tensorflow": """
        rate, steps = float(model.optimizer.learning_rate), int(model.optimizer.iterations)
        loss = model.loss(tf.constant([0]), tf.constant([[0.0, 1.0]]))
        vectors = embedding(ids)
        passed = {name: layer(vectors) for name, layer in between.items()}
    """,
}


def test_two_classes_are_learnt_in_60_steps_and_the_right_outputs_compared(pasted, framework):
    run = pasted(TRAINED, whole=True)
    assert_same(run.rate, 0.02)
    assert run.steps == 60 and run.model[-1].shape == (2,)
    if framework == "tensorflow":
        assert_same(run.loss, np.log(1 + np.e), dtype="float32")  # it takes logits
        assert {output.shape for output in run.passed.values()} == {(8, 4, 16)}
        assert_same(run.passed["x * 2"], 2 * run.vectors)
    else:
        assert np.abs(run.gradient).max() < 0.05  # the last step's alone, with little left to learn
        assert_same(run.last[0], run.outputs[:, -1], atol=1e-5)
