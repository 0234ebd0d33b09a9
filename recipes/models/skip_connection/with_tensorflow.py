"""`pad_like` is made of TensorFlow operations, so in a Keras model call it inside a layer. To resize instead,
use `tf.image.resize`.

--- zh ---

`pad_like` 用的是 TensorFlow 的算子，在 Keras 模型里要放在某一层的内部调用。想改用缩放，就用 `tf.image.resize`。
"""

import re

import tensorflow as tf
from tensorflow.keras import layers

height = 7
width = 6


def pad_like(x: tf.Tensor, skip: tf.Tensor) -> tf.Tensor:
    """Add zeros below and to the right of `x`, up to the height and width of `skip`."""
    size = tf.shape(skip)
    return tf.image.pad_to_bounding_box(x, 0, 0, size[1], size[2])


x = tf.reshape(tf.range(1.0 * height * width), [1, height, width, 1])
up = layers.UpSampling2D(2)(layers.MaxPooling2D(2)(x))  # loses an odd row or column
try:
    added = x + up
except tf.errors.InvalidArgumentError as error:
    message = re.sub(r"\{\{.*\}\} ", "", str(error))
    print(f"{type(error).__name__}: {message.splitlines()[0]}")
for merge in layers.Add(), layers.Concatenate():
    try:
        merge([x, up])
    except ValueError as error:
        print(f"{type(error).__name__}: {error}")

joined = layers.Concatenate()([x, pad_like(up, x)])
print("joined:", list(joined.shape))
