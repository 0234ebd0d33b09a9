"""To change the rate by hand, assign to `optimizer.learning_rate`.

--- zh ---

想手动改学习率，给 `optimizer.learning_rate` 赋值。
"""

from collections.abc import Callable
from functools import partial

import keras
import tensorflow as tf

target = [1.23, -0.57]
steps = 200

optimizers = {
    "SGD": partial(keras.optimizers.SGD, 0.01),
    "Momentum": partial(keras.optimizers.SGD, 0.01, momentum=0.9),
    "Adam": partial(keras.optimizers.Adam, 0.1),
}


def train(make_optimizer: Callable, rebuild: bool) -> tuple[list[float], list[float]]:
    weight = tf.Variable(tf.zeros(len(target)))
    optimizer = make_optimizer()
    losses = []
    for _ in range(steps):
        if rebuild:  # the mistake
            optimizer = make_optimizer()
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.square(weight - target))
        optimizer.apply_gradients([(tape.gradient(loss, weight), weight)])
        losses.append(float(loss))
    return losses, weight.numpy().tolist()


kept = {name: train(make, rebuild=False) for name, make in optimizers.items()}
rebuilt = {name: train(make, rebuild=True) for name, make in optimizers.items()}
for name in optimizers:
    for how, (losses, weight) in {"kept": kept[name], "rebuilt": rebuilt[name]}.items():
        reached = [round(value, 2) for value in weight]
        print(f"{name:8}  {how:7}  final loss {losses[-1]:.1e}  weight {reached}")
