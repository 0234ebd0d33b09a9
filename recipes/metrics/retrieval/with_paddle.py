"""For a classifier with no tied scores, `paddle.metric.Accuracy(topk=(1, 5))` gives the same top-k accuracy.
`argsort` is not stable unless you pass `stable=True`.

--- zh ---

对于分数没有并列的分类器，`paddle.metric.Accuracy(topk=(1, 5))` 给出的 top-k 准确率与这里相同。`argsort` 要传 `stable=True`
才是稳定排序。
"""

import paddle
from paddle import Tensor
from paddle.nn.functional import normalize


def ranking_scores(scores: Tensor, relevant: Tensor, k: int) -> dict[str, float]:
    """Top-k accuracy, recall at k and MRR, from scores and a Boolean mask of [queries, items].

    Ties count against the model, and queries with nothing relevant are left out. No score may be NaN.
    """
    right = relevant.astype("float32")
    wrong_first = right.argsort(axis=1)
    by_score = scores.take_along_axis(wrong_first, 1).argsort(axis=1, descending=True, stable=True)
    ranked = right.take_along_axis(wrong_first.take_along_axis(by_score, 1), 1)[relevant.any(1)]
    first = ranked.argmax(1).astype("float32") + 1
    return {
        "top-k": (first <= k).astype("float32").mean().item(),
        "recall": (ranked[:, :k].sum(1) / ranked.sum(1)).mean().item(),
        "MRR": (1 / first).mean().item(),
    }


def against_the_rest(embeddings: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """Cosine scores and relevance when each row of [samples, features] searches the other rows."""
    unit = normalize(embeddings.astype("float32"), axis=1)
    itself = paddle.eye(len(unit)).astype("bool")
    same = labels.reshape([-1, 1]) == labels.reshape([1, -1])
    return (unit @ unit.T).masked_fill(itself, -paddle.inf), same & ~itself


embeddings = paddle.to_tensor([[1.0, 0], [4, 1], [10, 7], [1, 2], [-1, 5], [-1, 1]])
labels = paddle.to_tensor([0, 0, 1, 1, 2, 2])

scores, relevant = against_the_rest(embeddings, labels)
with_itself = normalize(embeddings) @ normalize(embeddings).T, labels[:, None] == labels
unnormalised = (embeddings @ embeddings.T).fill_diagonal_(-paddle.inf), relevant
collapsed = against_the_rest(paddle.ones_like(embeddings), labels)
for name, case in {
    "cosine": (scores, relevant),
    "finding itself": with_itself,
    "dot product": unnormalised,
    "all embeddings equal": collapsed,
}.items():
    found = ranking_scores(*case, k=1)
    print(f"{name}:", ", ".join(f"{key} {value:.3f}" for key, value in found.items()))

tied, _ = collapsed
# Counts a hit whenever no item scores higher.
lenient = ((tied > tied[relevant][:, None]).sum(1) < 1).astype("float32").mean()
print(f"all equal, ties in the model's favour: top-k {lenient.item():.3f}")
