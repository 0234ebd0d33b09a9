"""`fit` passes `training=True` for you. In a loop of your own you must, or dropout drops nothing.
Gradients are recorded only inside a tape.

--- zh ---

`fit` 会替你传入 `training=True`；自己写训练循环时必须手动传，否则 Dropout 根本不起作用。梯度只在 tape 里才会被记录。
"""

import keras
import numpy as np
import tensorflow as tf
from keras import layers

keras.utils.set_random_seed(0)
x = tf.reshape(tf.linspace(-4.0, -1.0, 64), (16, 4))

tried = [
    layers.Dense(4),
    layers.LayerNormalization(),
    layers.Dropout(0.5),
    layers.BatchNormalization(),
    layers.GaussianNoise(1.0),
]
differs = {}
for layer in tried:
    name = type(layer).__name__
    differs[name] = not np.allclose(layer(x, training=True), layer(x, training=False))
    print(f"{name} depends on the mode: {differs[name]}")

model = keras.Sequential([layers.Dropout(0.5), layers.Dense(1)])
with tf.GradientTape() as tape:
    undropped = model(x)  # a tape does not imply training=True
gradient = tape.gradient(undropped, model.layers[1].kernel)
print("gradient in eval:", gradient.numpy().ravel().round(2))

trained_on = model(x, training=True)  # in a training step
predicted = model(x, training=False)  # to validate or predict
print("a plain call drops:", not np.allclose(undropped, predicted))
print("a call with training=True drops:", not np.allclose(trained_on, predicted))
