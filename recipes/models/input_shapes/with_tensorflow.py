"""In Keras' messages, `None` is the batch axis and `ndim` counts it. An LSTM returns only its last step unless
you set `return_sequences=True`, which a second LSTM needs.

--- zh ---

Keras 的报错里，`None` 表示 batch 维，`ndim` 也把它算在内。LSTM 默认只返回最后一步，后面再接一个 LSTM 时必须设
`return_sequences=True`。
"""

import re

import numpy as np
import tensorflow as tf
from tensorflow.keras import layers

# One RGB image as an image library gives it: (height, width, channels).
photo = np.arange(7 * 6 * 3, dtype="float32").reshape(7, 6, 3)


def report(error: Exception) -> None:
    """Print the sentence that matters, without the names of the layer and the node before it."""
    message = re.sub(r"Exception encountered.*\s+|\{\{.*\}\} ", "", str(error))
    print(f"{type(error).__name__}: {message.splitlines()[0]}")


inputs = tf.keras.Input(photo.shape)
conv = layers.Conv2D(4, kernel_size=5, name="conv")
features = conv(inputs)
model = tf.keras.Model(inputs, features, name="model")

x = tf.constant(photo)[None]
for layer in (model, conv):
    for wrong in (tf.transpose(x, [0, 3, 1, 2]), x[0]):  # channels first; no batch axis
        try:
            layer(wrong)
        except ValueError as error:
            report(error)
shapes = {"channels last": model(x).shape}

# The feature map is now too small for more of the same.
try:
    layers.Conv2D(8, kernel_size=5)(features)
except ValueError as error:
    report(error)
shapes["padded"] = layers.Conv2D(8, kernel_size=5, padding="same")(model(x)).shape

# Down and up again loses the odd row.
up = layers.UpSampling2D(2)(layers.MaxPooling2D(2)(x))
try:
    x + up
except tf.errors.InvalidArgumentError as error:
    report(error)
for merge in (layers.Add(), layers.Concatenate()):
    try:
        merge([x, up])
    except ValueError as error:
        report(error)
up = tf.image.pad_to_bounding_box(up, 0, 0, x.shape[1], x.shape[2])
joined = layers.Concatenate()([x, up])
shapes["skip connection"] = joined.shape

sequences = tf.keras.Input((6, 3), batch_size=7)  # (time, features)
second = layers.LSTM(2, name="second")
try:
    second(layers.LSTM(4)(sequences))
except ValueError as error:
    report(error)
shapes["two LSTMs"] = second(layers.LSTM(4, return_sequences=True)(sequences)).shape

for name, shape in shapes.items():
    print(f"{name}: {list(shape)}")
