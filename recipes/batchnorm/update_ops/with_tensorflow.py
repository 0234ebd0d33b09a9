"""`fit` passes `training=True` for you. A `GradientTape` does not imply it.

--- zh ---

`fit` 会替你传 `training=True`，但写在 `GradientTape` 里并不等于训练模式。
"""

import keras
import tensorflow as tf

batch = [[9.0], [11.0]]
steps = 20

x = tf.constant(batch)


def train(**call_arguments: bool) -> tuple[float, float]:
    norm = keras.layers.BatchNormalization(momentum=0.9)
    model = keras.Sequential([norm])
    optimizer = keras.optimizers.SGD(0.001)
    for _ in range(steps):
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.square(model(x, **call_arguments) - 1))
        gradients = tape.gradient(loss, model.trainable_weights)
        optimizer.apply_gradients(zip(gradients, model.trainable_weights, strict=True))
    return norm.moving_mean.numpy().item(), norm.beta.numpy().item()


stuck, first_beta = train()
print(f"model(x): moving mean {stuck:.3f}, beta {first_beta:.4f}")

updated, second_beta = train(training=True)
print(f"model(x, training=True): moving mean {updated:.3f}, beta {second_beta:.4f}")
