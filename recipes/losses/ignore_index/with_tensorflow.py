"""No label is ignored by default. Use the loss class: the function of the same name returns
zeros for ignored positions, and your own mean would count them.

--- zh ---

默认不忽略任何标签。请使用损失类：同名的函数在被忽略的位置返回零，
自己再求均值就会把它们算进分母。
"""

import tensorflow as tf
from keras.losses import SparseCategoricalCrossentropy, sparse_categorical_crossentropy

scores = [[2.0, -1.0, 0.5], [0.3, 1.5, -2.0], [-1.0, 0.2, 3.0], [0.7, 0.1, -0.4], [1.2, 0.4, 0.9]]
classes = [0, 2, 1, -100, -100]

logits, labels = tf.constant(scores), tf.constant(classes)
real = labels != -100
plain = SparseCategoricalCrossentropy(from_logits=True)
ignoring = SparseCategoricalCrossentropy(from_logits=True, ignore_class=-100)


def each(y: tf.Tensor, z: tf.Tensor) -> tf.Tensor:
    return sparse_categorical_crossentropy(y, z, from_logits=True, ignore_class=-100)


def token_mean(batches: list[tuple[tf.Tensor, tf.Tensor]]) -> tf.Tensor:
    total = sum(tf.reduce_sum(each(y, z)) for y, z in batches)
    count = sum(tf.math.count_nonzero(y != -100, dtype=tf.float32) for y, _ in batches)
    return total / tf.maximum(count, 1)


batches = [(labels[:2], logits[:2]), (labels[2:], logits[2:])]
padding = labels[3:], logits[3:]
losses = {
    "ignore_class": ignoring(labels, logits),
    "the function, then a mean": tf.reduce_mean(each(labels, logits)),
    "sample_weight": plain(tf.where(real, labels, 0), logits, tf.cast(real, tf.float32)),
    "mean of batch means": tf.reduce_mean([ignoring(y, z) for y, z in batches]),
    "sum over count": token_mean(batches),
    "all ignored, built in": ignoring(*padding),
    "all ignored, sum over count": token_mean([padding]),
}
for name, loss in losses.items():
    print(f"{name:28} {loss:.4f}")
