"""Keras' own softmax leaves the logits attached to its result, so the loss can warn and use
them. Probabilities from anywhere else get no such rescue.

--- zh ---

Keras 自己的 softmax 会把 logits 附在结果上，所以损失函数能给出警告并改用 logits。
其他来源的概率就没有这层保护了。
"""

import keras
import tensorflow as tf
from keras.losses import BinaryCrossentropy, SparseCategoricalCrossentropy

scores = [[9.0, -2.0, 0.5], [-3.0, 0.25, 7.0]]
classes = [0, 2]
binary_scores = [2.5, -1.5, 0.75]
answers = [1.0, 0.0, 0.0]
extreme = [[-90.0, 2.0, 60.0]]

logits, labels = tf.constant(scores), tf.constant(classes)
z, targets = tf.constant(binary_scores), tf.constant(answers)
far = tf.constant(extreme)

categorical = SparseCategoricalCrossentropy(from_logits=True)
binary = BinaryCrossentropy(from_logits=True)
losses = {
    "right": categorical(labels, logits),
    "softmax twice": categorical(labels, tf.nn.softmax(logits).numpy()),
    "Keras' softmax, rescued": categorical(labels, keras.activations.softmax(logits)),
    "no softmax": SparseCategoricalCrossentropy()(labels, logits),
    "binary, right": binary(targets, z),
    "binary, sigmoid twice": binary(targets, tf.sigmoid(z).numpy()),
    "binary, no sigmoid": BinaryCrossentropy()(targets, z),
    "extreme, log of softmax": -tf.math.log(tf.nn.softmax(far))[0, 0],
    "extreme, log_softmax": -tf.nn.log_softmax(far)[0, 0],
}
for name, loss in losses.items():
    print(f"{name:24} {loss:.4f}")
