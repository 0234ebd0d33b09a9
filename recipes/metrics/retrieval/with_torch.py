"""`topk` does not promise an order among equal scores, so the snippet puts the wrong items first and then uses a stable sort.

--- zh ---

`topk` 不保证并列分数之间的顺序，所以这里先把不相关的项排到前面，再按分数做稳定排序。
"""

import torch
from torch import Tensor
from torch.nn.functional import normalize


def ranking_scores(scores: Tensor, relevant: Tensor, k: int) -> dict[str, float]:
    """Top-k accuracy, recall at k and MRR, from scores and a Boolean mask of [queries, items].

    Ties count against the model, and queries with nothing relevant are left out. No score may be NaN.
    """
    wrong_first = relevant.int().argsort(dim=1)
    by_score = scores.gather(1, wrong_first).argsort(dim=1, descending=True, stable=True)
    ranked = relevant.gather(1, wrong_first.gather(1, by_score))[relevant.any(1)].float()
    first = ranked.argmax(1) + 1
    return {
        "top-k": (first <= k).float().mean().item(),
        "recall": (ranked[:, :k].sum(1) / ranked.sum(1)).mean().item(),
        "MRR": (1 / first).mean().item(),
    }


def against_the_rest(embeddings: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """Cosine scores and relevance when each row of [samples, features] searches the other rows."""
    unit = normalize(embeddings.float(), dim=1)
    itself = torch.eye(len(unit), dtype=torch.bool, device=unit.device)
    same = labels.reshape(-1, 1) == labels.reshape(1, -1)
    return (unit @ unit.T).masked_fill(itself, -torch.inf), same & ~itself


device = "cuda" if torch.cuda.is_available() else "cpu"
embeddings = torch.tensor([[1.0, 0], [4, 1], [10, 7], [1, 2], [-1, 5], [-1, 1]], device=device)
labels = torch.tensor([0, 0, 1, 1, 2, 2], device=device)

scores, relevant = against_the_rest(embeddings, labels)
with_itself = normalize(embeddings) @ normalize(embeddings).T, labels[:, None] == labels
unnormalised = (embeddings @ embeddings.T).fill_diagonal_(-torch.inf), relevant
collapsed = against_the_rest(torch.ones_like(embeddings), labels)
for name, case in {
    "cosine": (scores, relevant),
    "finding itself": with_itself,
    "dot product": unnormalised,
    "all embeddings equal": collapsed,
}.items():
    found = ranking_scores(*case, k=1)
    print(f"{name}:", ", ".join(f"{key} {value:.3f}" for key, value in found.items()))

tied, _ = collapsed
lenient = ((tied > tied[relevant][:, None]).sum(1) < 1).float().mean()  # none scores higher
print(f"all equal, ties in the model's favour: top-k {lenient:.3f}")
