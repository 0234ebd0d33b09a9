"""`tf.clip_by_global_norm` returns the clipped gradients and their norm.

--- zh ---

`tf.clip_by_global_norm` 返回裁剪后的梯度及其范数。
"""

import keras
import tensorflow as tf

slope = 4.0  # the loss is slope * weight
limit = 2.0
steps = 3

weight = tf.Variable(0.0)
optimizer = keras.optimizers.SGD(0.5)
moved = {}


def report(label: str) -> None:
    moved[label] = abs(float(weight))
    print(f"{label:22} the weight moved by {moved[label]:.3f}")
    weight.assign(0.0)


for _ in range(steps):  # the right order
    with tf.GradientTape() as tape:
        loss = slope * weight
    gradients, _ = tf.clip_by_global_norm(tape.gradient(loss, [weight]), limit)
    optimizer.apply_gradients(zip(gradients, [weight], strict=True))
report("right, with clipping")

for _ in range(steps):  # clipped in vain
    with tf.GradientTape() as tape:
        loss = slope * weight
    gradients = tape.gradient(loss, [weight])
    tf.clip_by_global_norm(gradients, limit)
    optimizer.apply_gradients(zip(gradients, [weight], strict=True))
report("clipped in vain")
