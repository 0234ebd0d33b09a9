"""An optimizer has one rate, and belongs to the variables of its first step. A variable given to two
optimizers is updated by both, without a word. For `fit`, which takes a single optimizer, the pinned Keras
has `keras.optimizers.MultiOptimizer`.

--- zh ---

一个优化器只有一个学习率，而且只认第一步见过的变量。同一个变量交给两个优化器，就会被更新两次，没有任何提示。`fit` 只接受一个优化器，
当前固定版本的 Keras 为此提供了 `keras.optimizers.MultiOptimizer`。
"""

import keras
import numpy as np
import tensorflow as tf
from keras import layers

rates = {"backbone": 0.01, "norm": 0.1, "head": 0.1}
decay = 0.25

backbone = layers.Dense(3, name="backbone")
norm = layers.LayerNormalization(name="norm")
head = layers.Dense(2, name="head")
model = keras.Sequential([keras.Input([4]), backbone, norm, head])
model.set_weights([np.full_like(weight, 2.0) for weight in model.get_weights()])

optimizers = {}
for layer in model.layers:
    optimizers[layer.name] = keras.optimizers.AdamW(rates[layer.name], weight_decay=decay)
    vectors = [v for v in layer.trainable_variables if len(v.shape) <= 1]
    optimizers[layer.name].exclude_from_weight_decay(vectors)

# One pass gives the gradients of all the parts, in the structure that you ask for.
parts = {layer.name: layer.trainable_variables for layer in model.layers}
with tf.GradientTape() as tape:
    loss = sum(tf.reduce_sum(v) for v in model.trainable_variables)  # every gradient is 1
gradients = tape.gradient(loss, parts)
for name, optimizer in optimizers.items():
    optimizer.apply_gradients(zip(gradients[name], parts[name], strict=True))

after = {name: [round(float(np.mean(v)), 4) for v in part] for name, part in parts.items()}
for name, values in after.items():
    print(name, values)

pair = (tf.ones(2), head.bias)
mistakes = [
    lambda: optimizers["backbone"].apply_gradients([pair]),
    lambda: optimizers["head"].exclude_from_weight_decay([head.kernel]),
    lambda: keras.optimizers.SGD().apply_gradients([(tf.ones(2), tf.identity(head.bias))]),
    lambda: keras.optimizers.SGD().apply_gradients([]),
]
for mistake in mistakes:
    try:
        mistake()
    except (AttributeError, KeyError, ValueError) as error:
        print(f"{type(error).__name__}: {error}")
