"""A Keras kernel has its output channels last, so the scale broadcasts as it is. The step is timed inside
`tf.function`, as `fit` would run it.

--- zh ---

Keras 卷积核的输出通道在最后一维，缩放系数可以直接广播。计时的那一步放在 `tf.function` 里，和 `fit` 的执行方式一致。
"""

import timeit

import keras
import tensorflow as tf
from keras import layers

keras.utils.set_random_seed(0)
x = tf.random.normal([16, 16, 16, 16])  # batch, height, width, channels


def milliseconds_per_step(norm: type[layers.Layer]) -> float:
    blocks = [[layers.Conv2D(16, 3, padding="same"), norm(), layers.ReLU()] for _ in range(9)]
    model = keras.Sequential(
        [keras.Input(x.shape[1:]), *(one for block in blocks for one in block)]
    )

    @tf.function
    def gradients(x: tf.Tensor) -> list[tf.Tensor]:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(model(x, training=True))
        return tape.gradient(loss, model.trainable_weights)

    times = timeit.repeat(lambda: gradients(x)[0].numpy(), number=1, repeat=15)
    return 1000 * min(times)  # the least disturbed run


def fold(conv: layers.Conv2D, norm: layers.BatchNormalization) -> layers.Conv2D:
    scale = norm.gamma / tf.sqrt(norm.moving_variance + norm.epsilon)
    bias = conv.bias if conv.use_bias else 0.0
    folded = layers.Conv2D.from_config({**conv.get_config(), "use_bias": True})
    folded.build_from_config(conv.get_build_config())
    folded.set_weights([conv.kernel * scale, (bias - norm.moving_mean) * scale + norm.beta])
    return folded


plain = milliseconds_per_step(layers.Identity)
normalised = milliseconds_per_step(layers.BatchNormalization)
print(f"forward and backward: {plain:.1f} ms without BatchNorm, {normalised:.1f} ms with it")
print(f"ratio: {normalised / plain:.2f}")

# Random values stand in for those of a trained layer.
conv, norm = layers.Conv2D(8, 3), layers.BatchNormalization()
norm(conv(x))
for weight in conv.bias, *norm.weights:
    weight.assign(tf.random.uniform([8], 0.1, 1.0))

before, after = norm(conv(x), training=False), fold(conv, norm)(x)
print(f"largest difference after folding: {tf.reduce_max(tf.abs(before - after)):.1e}")
