"""The ignored labels add nothing to the sum either way. Only an `ignore_index` of zero or more
also takes them out of the count.

--- zh ---

无论正负，被忽略的标签都不计入总和；但只有 `ignore_index` 不小于零时，它们才会从分母里去掉。
"""

import paddle
import paddle.nn.functional as F

scores = [[2.0, -1.0, 0.5], [0.3, 1.5, -2.0], [-1.0, 0.2, 3.0], [0.7, 0.1, -0.4], [1.2, 0.4, 0.9]]
classes = [0, 2, 1, -100, -100]

logits, labels = paddle.to_tensor(scores), paddle.to_tensor(classes)
relabelled = labels.masked_fill(labels == -100, 255)


def token_mean(batches: list[tuple[paddle.Tensor, paddle.Tensor]]) -> paddle.Tensor:
    total = sum(F.cross_entropy(z, y, reduction="sum") for z, y in batches)
    count = sum((y != -100).astype("float32").sum() for _, y in batches)
    return total / count.clip(min=1)


batches = [(logits[:2], labels[:2]), (logits[2:], labels[2:])]
padding = logits[3:], labels[3:]
losses = {
    "ignore_index=-100": F.cross_entropy(logits, labels),
    "ignore_index=255": F.cross_entropy(logits, relabelled, ignore_index=255),
    "mean of batch means": paddle.stack([token_mean([batch]) for batch in batches]).mean(),
    "sum over count": token_mean(batches),
    "all ignored, built in": F.cross_entropy(*padding),
    "all ignored, sum over count": token_mean([padding]),
}
for name, loss in losses.items():
    print(f"{name:28} {loss.item():.4f}")
