"""`paddle.metric.Auc` reads the positive class's probability from the second of two columns. It has 4095 evenly spaced
thresholds, so the tiny probabilities of a rare event can all share a bucket, and score 0.5. It accepts
`curve="PR"` and **still returns the ROC area**.

--- zh ---

`paddle.metric.Auc` 要求输入有两列，从第二列读取正类的概率。它使用 4095 个等距阈值，稀有事件的概率都很小，可能全部落进同一个桶，
结果就是 0.5。它接受 `curve="PR"`，但**返回的仍然是 ROC 面积**。
"""

import paddle


def exact_areas(scores: paddle.Tensor, labels: paddle.Tensor) -> tuple[float, float]:
    """ROC AUC and average precision of a whole dataset, from one score and one 0/1 label per sample.

    Higher scores mean positive, and none may be NaN. With one class only, the ROC AUC is NaN.
    """
    scores = scores.flatten().astype("float64")
    order = scores.argsort(descending=True)
    scores, positive = scores[order], labels.flatten().astype("float64")[order]
    # Equal scores make one point of the curve.
    last = paddle.concat([scores[1:] < scores[:-1], paddle.ones([1], "bool")])
    true, false = positive.cumsum(0)[last], (1 - positive).cumsum(0)[last]
    zero = paddle.zeros([1], "float64")
    recall = paddle.concat([zero, true / true[-1]])
    false_rate = paddle.concat([zero, false / false[-1]])
    precision = true / (true + false)
    return paddle.trapezoid(recall, false_rate).item(), (recall.diff() * precision).sum().item()


labels = paddle.to_tensor([1, 0, 1, 0, 1, 0, 0, 0])
logits = paddle.to_tensor([4.0, 3, 1, 1, -1, -2, -3, -4])

roc, average_precision = exact_areas(logits, labels)
print(f"ROC AUC {roc:.3f}, average precision {average_precision:.3f}")

predictions = (logits > 0).astype("float32")
decided, _ = exact_areas(predictions, labels)
print(f"from 0/1 predictions: {decided:.3f}")

confident = logits + 25  # the same order
saturated, _ = exact_areas(confident.sigmoid(), labels)
print(f"large logits: {exact_areas(confident, labels)[0]:.3f}, after sigmoid: {saturated:.3f}")


def built_in(probabilities: paddle.Tensor, curve: str = "ROC") -> float:
    metric = paddle.metric.Auc(curve)
    metric.update(paddle.stack([1 - probabilities, probabilities], axis=1), labels)
    return metric.accumulate()


tiny = (logits - 15).sigmoid()  # the same order, as for a rare event
bucketed = built_in(tiny)
print(f"Auc on tiny probabilities: {bucketed:.3f}")
print(f"Auc on spread probabilities: {built_in(logits.sigmoid()):.3f}")
print(f"with curve='PR': {built_in(logits.sigmoid(), 'PR'):.3f}")
