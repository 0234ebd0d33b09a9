"""A regularizer only puts a term into `model.losses`. `fit` adds those terms to the loss; in your own loop you
must, or the regularizer silently does nothing.

--- zh ---

regularizer 只是往 `model.losses` 里放一项。`fit` 会把这些项加进 loss；自己写训练循环时必须自己加，否则正则化不起作用，也不报错。
"""

import keras
import numpy as np
import tensorflow as tf
from keras.optimizers import Adam, AdamW

start = [4.0, 3.0, -2.0]
gradient = [-1.5, -0.5, 0.0]  # of the data's loss, which does not depend on the last weight
rate = 0.1
decay = 0.25


def train(
    label: str, optimizer: keras.optimizers.Optimizer, l2: float = 0.0, add_losses: bool = True
) -> list[float]:
    layer = keras.layers.Dense(1, use_bias=False, kernel_regularizer=keras.regularizers.L2(l2))
    model = keras.Sequential([keras.Input([3]), layer])
    model.set_weights([np.reshape(start, (3, 1))])
    for _ in range(3):
        with tf.GradientTape() as tape:
            loss = model(tf.constant([gradient]))
            if add_losses:
                loss += sum(model.losses)
        optimizer.apply_gradients([(tape.gradient(loss, layer.kernel), layer.kernel)])
    weight = layer.kernel.numpy().ravel()
    print(f"{label:26}", weight.round(4))
    return weight.tolist()


in_loss = train("L2(decay / 2)", Adam(rate), l2=decay / 2)  # PyTorch's Adam(weight_decay=decay)
doubled = train("L2(decay)", Adam(rate), l2=decay)  # twice as strong
forgotten = train("without model.losses", Adam(rate), l2=decay, add_losses=False)
lookalike = train("Adam(weight_decay=decay)", Adam(rate, weight_decay=decay))
decoupled = train("AdamW(weight_decay=decay)", AdamW(rate, weight_decay=decay))
default = train("AdamW()", AdamW(rate))
