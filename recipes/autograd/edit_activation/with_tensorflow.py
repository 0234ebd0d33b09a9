"""`clone_model` rebuilds the graph from whichever layers its function returns. Returning the old ones shares their weights, and
skip connections are kept.

--- zh ---

`clone_model` 用你的函数返回的层重建计算图。返回原来的层就能共享权重，跳跃连接也会保留。
"""

from collections.abc import Callable

import keras
import numpy as np
import tensorflow as tf
from keras import layers

sample = [[1.0]]
keep = [1.0, 0.0, 1.0]


def edited(model: keras.Model, target: layers.Layer, change: Callable) -> keras.Model:
    """A model in which `target` gives `change(output)`, of the same shape.

    The model is functional or sequential. `target` is one of its own layers, and takes one tensor.
    """
    if target not in model.layers:
        raise ValueError(f"{target.name} is not in {model.name}; is it in a nested model?")
    after = layers.Lambda(change, output_shape=lambda shape: shape)
    both = keras.Sequential([target, after])
    return keras.models.clone_model(
        model, clone_function=lambda old: both if old is target else old
    )


hidden = layers.Dense(3, "relu", use_bias=False)
model = keras.Sequential([keras.Input([1]), hidden, layers.Dense(1, use_bias=False)])
model.set_weights([np.array([[1.0, 2.0, 3.0]]), np.array([[1.0], [10.0], [100.0]])])
x, mask = tf.constant(sample), tf.constant(keep)

masked = edited(model, hidden, lambda output: output * mask)
with tf.GradientTape() as tape:
    ablated = masked(x)
gradient = tape.gradient(ablated, hidden.kernel)[0].numpy()
print("with the mask:", ablated.numpy().item(), "first layer's gradient:", gradient.tolist())

other = hidden(2 * x)
patched, plain = edited(model, hidden, lambda output: other)(x).numpy(), model(x).numpy()
print("with another input's activation:", patched.item(), "afterwards:", plain.item())
