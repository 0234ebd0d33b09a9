"""There is no second step to call, and so no order to get wrong. `staircase=True` turns the smooth decay
into steps. With `fit`, the `LearningRateScheduler` callback counts in epochs instead.

--- zh ---

不需要另外调用 step，也就不存在顺序问题。`staircase=True` 把平滑衰减变成阶梯式。用 `fit` 训练时，
也可以改用按 epoch 计数的 `LearningRateScheduler` 回调。
"""

import keras
import tensorflow as tf

rate = 0.5
step_size = 2
gamma = 0.1
batches_per_epoch = 2


def train(epochs: int, decay_steps: int) -> tuple[list[float], keras.optimizers.Optimizer]:
    weight = tf.Variable(0.0)
    schedule = keras.optimizers.schedules.ExponentialDecay(rate, decay_steps, gamma, staircase=True)
    optimizer = keras.optimizers.SGD(schedule)
    moves = []
    for _ in range(epochs):
        before = float(weight)
        for _ in range(batches_per_epoch):
            optimizer.apply_gradients([(tf.constant(1.0), weight)])
        moves.append(round((before - float(weight)) / batches_per_epoch, 5))
    return moves, optimizer


period = step_size * batches_per_epoch
used, _ = train(5, decay_steps=period)
print("period in batches:", used)

hasty, _ = train(5, decay_steps=step_size)  # the mistake
print("period in epochs:", hasty)

_, optimizer = train(step_size, decay_steps=period)  # just after the first decay
current = float(optimizer.learning_rate)
print(f"optimizer.learning_rate says {current:g}")
