"""`keras.metrics.AUC` uses 200 evenly spaced thresholds, so the tiny probabilities of a rare event can all fall between
the same two, and score 0.5. It takes logits without complaint and gives a wrong area, unless you pass
`from_logits=True`. With `curve="PR"` it interpolates, and that is not the average precision.

--- zh ---

`keras.metrics.AUC` 使用 200 个等距阈值，稀有事件的概率都很小，可能全部落在同一个区间里，结果就是 0.5。传入 logits 它不会报错，
但不设 `from_logits=True` 结果就是错的。`curve="PR"` 算的是插值后的面积，不等于平均精度。
"""

import tensorflow as tf
from keras.metrics import AUC


def exact_areas(scores: tf.Tensor, labels: tf.Tensor) -> tuple[float, float]:
    """ROC AUC and average precision of a whole dataset, from one score and one 0/1 label per sample.

    Higher scores mean positive, and none may be NaN. With one class only, the ROC AUC is NaN.
    """
    scores, order = tf.math.top_k(tf.reshape(scores, [-1]), tf.size(scores))
    last = tf.concat([scores[1:] != scores[:-1], [True]], 0)  # ties make one point
    positive = tf.cast(tf.gather(tf.reshape(labels, [-1]), order), tf.float64)
    true, false = tf.cumsum(positive)[last], tf.cumsum(1 - positive)[last]
    recall, false_rate = tf.pad(true / true[-1], [[1, 0]]), tf.pad(false / false[-1], [[1, 0]])
    roc = tf.reduce_sum((false_rate[1:] - false_rate[:-1]) * (recall[1:] + recall[:-1]) / 2)
    return float(roc), float(tf.reduce_sum((recall[1:] - recall[:-1]) * true / (true + false)))


labels = tf.constant([1, 0, 1, 0, 1, 0, 0, 0])
logits = tf.constant([4.0, 3, 1, 1, -1, -2, -3, -4])

roc, average_precision = exact_areas(logits, labels)
print(f"ROC AUC {roc:.3f}, average precision {average_precision:.3f}")

predictions = tf.cast(logits > 0, tf.float32)
decided, _ = exact_areas(predictions, labels)
print(f"from 0/1 predictions: {decided:.3f}")

confident = logits + 25  # the same order
saturated, _ = exact_areas(tf.sigmoid(confident), labels)
print(f"large logits: {exact_areas(confident, labels)[0]:.3f}, after sigmoid: {saturated:.3f}")

tiny = tf.sigmoid(logits - 15)  # the same order, as for a rare event
bucketed = AUC()(labels, tiny)
print(f"AUC on tiny probabilities: {bucketed:.3f}")
print(f"AUC on logits: {AUC()(labels, logits):.3f}")
print(f"with from_logits=True: {AUC(from_logits=True)(labels, logits):.3f}")
print(f"with curve='PR': {AUC(curve='PR', from_logits=True)(labels, logits):.3f}")
