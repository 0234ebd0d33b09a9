"""A tape returns fresh gradients, so the sum is yours to keep. With `fit`, give the optimizer
`gradient_accumulation_steps` instead. That weights all batches alike, and carries an unfinished group into
the next epoch.

--- zh ---

tape 每次返回的都是新的梯度，需要自己累加。用 `fit` 时，改为给优化器传 `gradient_accumulation_steps`；它对所有 batch 一视同仁，
没凑满的一组会留到下一个 epoch。
"""

from itertools import islice

import keras
import tensorflow as tf

start = [0.5, -0.3, 0.2]
targets = [4.0, -3.0, 5.0, 2.0, -6.0, 3.0, 0.5, -0.4, 0.3]
max_norm = 2.0

inputs = tf.reshape(tf.sin(tf.range(27.0)), [9, 3])
dataset = tf.data.Dataset.from_tensor_slices((inputs, targets))


def train_one_epoch(batch_size: int, group_size: int, by_samples: bool = True) -> tf.Variable:
    weight = tf.Variable(start)
    optimizer = keras.optimizers.SGD(0.1, global_clipnorm=max_norm)
    batches = iter(dataset.batch(batch_size))
    while group := list(islice(batches, group_size)):
        samples = sum(len(y) for _, y in group)
        total = tf.zeros_like(weight)
        for x, y in group:
            share = len(y) / samples if by_samples else 1 / group_size
            with tf.GradientTape() as tape:
                loss = tf.reduce_mean(tf.square(tf.linalg.matvec(x, weight) - y))
            total += share * tape.gradient(loss, weight)
        optimizer.apply_gradients([(total, weight)])
    return weight


big = train_one_epoch(batch_size=6, group_size=1)
print("batches of 6:      ", big.numpy().round(4))
accumulated = train_one_epoch(batch_size=2, group_size=3)
print("3 batches of 2:    ", accumulated.numpy().round(4))
divided = train_one_epoch(batch_size=2, group_size=3, by_samples=False)
print("loss / group_size: ", divided.numpy().round(4))
