import numpy as np
import pytest

from danfang.checks import assert_same

TENSOR = {"torch": "torch.tensor", "tensorflow": "tf.constant", "paddle": "paddle.to_tensor"}


def by_sorting_pairs(scores, relevant, k):
    rows = []
    for row, right in zip(scores, relevant, strict=True):
        ranked = [is_right for _, is_right in sorted(zip(-row, right, strict=True))]
        if any(ranked):
            rows.append(
                [any(ranked[:k]), sum(ranked[:k]) / sum(ranked), 1 / (ranked.index(True) + 1)]
            )
    return dict(zip(["top-k", "recall", "MRR"], np.mean(rows, 0), strict=True))


def test_each_case_holds_the_similarity_that_it_names(run):
    x, itself = run.embeddings, np.eye(6, dtype=bool)
    assert x.tolist() == [[1, 0], [4, 1], [10, 7], [1, 2], [-1, 5], [-1, 1]]
    assert run.labels.tolist() == [0, 0, 1, 1, 2, 2]
    unit = x / np.linalg.norm(x, axis=1, keepdims=True)
    assert_same(run.with_itself[0], unit @ unit.T, atol=2e-3)  # a GPU may round to TF32
    assert_same(run.with_itself[1], run.relevant | itself)
    others = (run.scores, unit @ unit.T), (run.unnormalised[0], x @ x.T), (run.collapsed[0], 1)
    for found, expected in others:
        assert_same(found, np.where(itself, -np.inf, expected), dtype="float32", atol=2e-3)


def test_each_mistake_moves_the_score(run):
    for line in (
        f"cosine: top-k {5 / 6:.3f}, recall {5 / 6:.3f}, MRR {5.5 / 6:.3f}",
        "finding itself: top-k 1.000, recall 0.500, MRR 1.000",
        "dot product: top-k 0.333",
        "all embeddings equal: top-k 0.000, recall 0.000, MRR 0.200",
        "favour: top-k 1.000",
    ):
        assert line in run.printed


def test_a_classifier_ties_and_lone_samples_against_scikit_learn(pasted, framework):
    own = {
        "torch": "",
        "tensorflow": "lenient = tf.math.in_top_k(y, tf.zeros([50, 40]), 1)",
        "paddle": "own = paddle.metric.Accuracy(topk=(1, 5)); "
        "own = own.update(own.compute(tensor(logits), tensor(y)))[1]",
    }
    run = pasted(f"""
        import numpy as np
        from sklearn import metrics as sk
        tensor, rng = {TENSOR[framework]}, np.random.default_rng(0)
        y = rng.integers(0, 40, 50)
        one_hot = y[:, None] == np.arange(40)
        logits = (rng.normal(size=(50, 40)) + 1.5 * one_hot).astype("float32")
        top = ranking_scores(tensor(logits), tensor(one_hot), 5)
        expected = sk.top_k_accuracy_score(y, logits, k=5, labels=range(40))
        tied, many = logits.round(), one_hot | (rng.random((50, 40)) < 0.1)
        mrr = ranking_scores(tensor(tied), tensor(one_hot), 5)["MRR"]
        expected_mrr = sk.label_ranking_average_precision_score(one_hot, tied)  # ties rank last
        several = [ranking_scores(tensor(tied[:n]), tensor(many[:n]), k) for n, k in ((50, 3), (1, 99))]
        vectors = (300 * rng.normal(size=(50, 8))).astype("float16")
        scores, relevant = against_the_rest(tensor(vectors), tensor(y[:, None]))
        cosine = sk.pairwise.cosine_similarity(vectors.astype("float64"))
        among = ranking_scores(scores, relevant, 10)
        {own[framework]}
    """)
    assert [run.top["top-k"], run.top["recall"]] == pytest.approx([run.expected] * 2)
    assert run.mrr == pytest.approx(run.expected_mrr)
    for found, (n, k) in zip(run.several, ((50, 3), (1, 99)), strict=True):
        assert found == pytest.approx(by_sorting_pairs(run.tied[:n], run.many[:n], k))
    others = ~np.eye(50, dtype=bool)
    assert_same(run.scores, np.where(others, run.cosine, -np.inf), dtype="float32", atol=2e-3)
    same = (run.y[:, None] == run.y)[others].reshape(50, 49)
    assert not same.any(1).all()
    assert run.among == pytest.approx(
        by_sorting_pairs(run.cosine[others].reshape(50, 49), same, 10)
    )
    if framework == "paddle":
        assert run.own == pytest.approx(run.expected)
    if framework == "tensorflow":
        assert run.lenient.all()
