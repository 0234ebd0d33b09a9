"""Keras' layers put channels last, as its losses expect. The trouble comes with a model ported
from channels-first code.

--- zh ---

Keras 的层默认通道在后，正好符合损失函数的要求。
只有从通道在前的代码移植过来的模型才会遇到这个问题。
"""

import keras
import numpy as np
import tensorflow as tf

classes = [[0, 2, 1, 2], [1, 0, 2, 0]]
scores = np.sin(np.arange(24, dtype="float32")).reshape(2, 4, 3)  # batch, time, classes

logits, labels = tf.constant(scores), tf.constant(classes)
channels_first = tf.transpose(logits, [0, 2, 1])
cross_entropy = keras.losses.SparseCategoricalCrossentropy(from_logits=True)

try:
    cross_entropy(labels, channels_first)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

short, short_labels = channels_first[:, :, :3], labels[:, :3]  # as many steps as classes
losses = {
    "right": cross_entropy(labels, tf.transpose(channels_first, [0, 2, 1])),
    "reshaped, wrong": cross_entropy(labels, tf.reshape(channels_first, [2, 4, 3])),
    "equal lengths, right": cross_entropy(short_labels, tf.transpose(short, [0, 2, 1])),
    "equal lengths, wrong": cross_entropy(short_labels, short),
}
for name, loss in losses.items():
    print(f"{name:22} {loss:.4f}")
