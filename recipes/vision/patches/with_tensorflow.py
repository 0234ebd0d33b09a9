"""A patch has its channels last here, which matters to a ported linear layer. TensorFlow's bicubic filter is not PyTorch's either, so for an exact port,
resize the positions in the original framework.

--- zh ---

这里每个 patch 内部是通道在最后，迁移线性层时要注意。TensorFlow 的双三次插值也和 PyTorch 的不同，所以想完全对齐，就在原框架里缩放位置编码。
"""

import keras
import numpy as np
import tensorflow as tf


def to_patches(images: tf.Tensor, side: int) -> tf.Tensor:
    """From (N, H, W, C) to (N, patches, side * side * C), row by row. `side` divides H and W."""
    grid = tf.nn.space_to_depth(images, side)
    return tf.reshape(grid, [tf.shape(grid)[0], -1, grid.shape[-1]])


def resize_positions(positions: tf.Tensor, old: tuple, new: tuple, extra: int = 1) -> tf.Tensor:
    """Fit (1, extra + patches, D) to a new (rows, columns). `extra` counts the class tokens."""
    grid = tf.reshape(positions[:, extra:], [*old, positions.shape[-1]])
    grid = tf.cast(tf.image.resize(grid, new, "bicubic"), positions.dtype)
    return tf.concat([positions[:, :extra], tf.reshape(grid, [1, new[0] * new[1], -1])], 1)


keras.utils.set_random_seed(0)
images = tf.reshape(tf.range(16.0), [1, 4, 4, 1])
patches = to_patches(images, 2)
strips = tf.reshape(images, [1, 4, 4])  # the right shape
print("first patch:", patches[0, 0].numpy(), "by reshape:", strips[0, 0].numpy())

embed = keras.layers.Conv2D(8, kernel_size=2, strides=2, bias_initializer="random_normal")
tokens = keras.layers.Reshape([-1, 8])(embed(images))
linear = patches @ tf.reshape(embed.kernel, [-1, 8]) + embed.bias
print("the convolution is a linear layer on patches:", np.allclose(tokens, linear, atol=1e-4))

positions = tf.constant([100.0, 0, 0, 1, 1], shape=[1, 5, 1])  # class, then 2 rows
resized = resize_positions(positions, (2, 2), (3, 3))
smeared = tf.image.resize(positions, [1, 10])
print("as a grid:", float(resized[0, 0, 0]), resized[0, 1:, 0].numpy().round(1))
print("as a line:", float(smeared[0, 0, 0]), smeared[0, 1:, 0].numpy().round(2))
