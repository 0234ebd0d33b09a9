"""A layer with `trainable = False` uses its stored statistics even under `training=True`. Keeping its
variables from the optimizer, or blocking their gradient, does not. If you use `fit`, set the flag
before `compile`.

--- zh ---

设了 `trainable = False` 的层，即使传 `training=True` 也会使用保存的统计量。只是不把它的变量交给优化器，或者截断梯度，
都没有这个效果。用 `fit` 训练时，要在 `compile` 之前设置。
"""

import keras
import tensorflow as tf

batch = [[9.0], [11.0]]

x = tf.constant(batch)


def new_layers() -> tuple[keras.layers.Layer, keras.layers.Layer]:
    return keras.layers.BatchNormalization(), keras.layers.Dense(1)


def report(
    label: str, norm: keras.layers.Layer, tape: tf.GradientTape, y: tf.Tensor
) -> tuple[float, bool]:
    gradients = tape.gradient(y, norm.trainable_weights)
    mean, learns = norm.moving_mean.numpy().item(), any(g is not None for g in gradients)
    print(f"{label}: mean {mean:.2f}, gamma has a gradient: {learns}")
    return mean, learns


norm, head = new_layers()
with tf.GradientTape() as tape:
    y = head(tf.stop_gradient(norm(x, training=True)))
no_gradients = report("stop_gradient", norm, tape, y)

norm, head = new_layers()
with tf.GradientTape() as tape:
    y = head(norm(x, training=False))
eval_only = report("training=False alone", norm, tape, y)

norm, head = new_layers()
model = keras.Sequential([norm, head])
for layer in model.layers:
    if isinstance(layer, keras.layers.BatchNormalization):
        layer.trainable = False
with tf.GradientTape() as tape:
    y = model(x, training=True)
frozen = report("trainable = False", norm, tape, y)
