"""PyTorch has no AUC of its own. Collect the logits of each batch with `detach`, and join them with `torch.cat`.

--- zh ---

PyTorch 本身不带 AUC。把每个 batch 的 logits 经 `detach` 后收集起来，再用 `torch.cat` 拼接即可。
"""

import torch


def exact_areas(scores: torch.Tensor, labels: torch.Tensor) -> tuple[float, float]:
    """ROC AUC and average precision of a whole dataset, from one score and one 0/1 label per sample.

    Higher scores mean positive, and none may be NaN. With one class only, the ROC AUC is NaN.
    """
    scores, order = scores.flatten().sort(descending=True)
    last = torch.cat([scores[1:] != scores[:-1], order.new_ones(1).bool()])  # ties make one point
    positive = labels.flatten()[order] == 1
    true, false = positive.cumsum(0)[last].double(), (~positive).cumsum(0)[last].double()
    zero = true.new_zeros(1)
    recall, false_rate = torch.cat([zero, true / true[-1]]), torch.cat([zero, false / false[-1]])
    precision = true / (true + false)
    return torch.trapezoid(recall, false_rate).item(), (recall.diff() * precision).sum().item()


device = "cuda" if torch.cuda.is_available() else "cpu"
labels = torch.tensor([1, 0, 1, 0, 1, 0, 0, 0], device=device)
logits = torch.tensor([4.0, 3, 1, 1, -1, -2, -3, -4], device=device)

roc, average_precision = exact_areas(logits, labels)
print(f"ROC AUC {roc:.3f}, average precision {average_precision:.3f}")

predictions = (logits > 0).float()
decided, _ = exact_areas(predictions, labels)
print(f"from 0/1 predictions: {decided:.3f}")

confident = logits + 25  # the same order
saturated, _ = exact_areas(confident.sigmoid(), labels)
print(f"large logits: {exact_areas(confident, labels)[0]:.3f}, after sigmoid: {saturated:.3f}")
