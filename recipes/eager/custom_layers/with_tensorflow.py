"""Keras looks inside lists and dicts, but not inside other objects. Its layers define `call`.

--- zh ---

Keras 会查看列表和字典里的内容，但不会查看其他对象。它的层要实现的方法是 `call`。
"""

import keras
import tensorflow as tf

keras.utils.set_random_seed(0)


class PlainBlock:
    def __init__(self, outputs: int) -> None:
        self.linear = keras.layers.Dense(outputs)

    def __call__(self, x: tf.Tensor) -> tf.Tensor:
        return self.linear(x)


class LayerBlock(keras.layers.Layer):
    def __init__(self, outputs: int, **options: object) -> None:
        super().__init__(**options)  # before any layer is assigned
        self.linear = keras.layers.Dense(outputs)

    def call(self, x: tf.Tensor) -> tf.Tensor:
        return self.linear(x)


class Model(keras.Model):
    def __init__(self, block_class: type) -> None:
        super().__init__()
        self.block, self.head = block_class(2), keras.layers.Dense(1)

    def call(self, x: tf.Tensor) -> tf.Tensor:
        return self.head(self.block(x))


x = tf.ones([4, 2])
results = {}
for block_class in PlainBlock, LayerBlock:
    model = Model(block_class)
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(model(x))
    before = model.block.linear.kernel.numpy().tolist()
    weights = model.trainable_weights
    gradients = tape.gradient(loss, weights)
    keras.optimizers.SGD(0.1).apply_gradients(zip(gradients, weights, strict=True))

    found, saved = len(weights), len(model.get_weights())
    trained = model.block.linear.kernel.numpy().tolist() != before
    results[block_class.__name__] = (found, saved, trained)
    print(f"{block_class.__name__}: {found} of 4 found, {saved} saved, block trained: {trained}")
    moved = model.head.bias.numpy().item()  # it started at 0
    print(f"  the head trains either way: its bias moved by {moved:.1f}")
