"""`ignore_index` is -100 by default. Any other negative label is [out of range](losses/targets).

--- zh ---

`ignore_index` 默认是 -100，其他负数标签都算[越界](losses/targets)。
"""

import torch
import torch.nn.functional as F

scores = [[2.0, -1.0, 0.5], [0.3, 1.5, -2.0], [-1.0, 0.2, 3.0], [0.7, 0.1, -0.4], [1.2, 0.4, 0.9]]
classes = [0, 2, 1, -100, -100]

device = "cuda" if torch.cuda.is_available() else "cpu"
logits, labels = torch.tensor(scores, device=device), torch.tensor(classes, device=device)


def token_mean(batches: list[tuple[torch.Tensor, torch.Tensor]]) -> torch.Tensor:
    total = sum(F.cross_entropy(z, y, reduction="sum") for z, y in batches)
    count = sum((y != -100).sum() for _, y in batches)
    return total / count.clamp(min=1)


batches = [(logits[:2], labels[:2]), (logits[2:], labels[2:])]
padding = logits[3:], labels[3:]
losses = {
    "built in": F.cross_entropy(logits, labels),
    "mean of batch means": torch.stack([F.cross_entropy(z, y) for z, y in batches]).mean(),
    "sum over count": token_mean(batches),
    "all ignored, built in": F.cross_entropy(*padding),
    "all ignored, sum over count": token_mean([padding]),
}
for name, loss in losses.items():
    print(f"{name:28} {loss:.4f}")
