"""Nothing is raised, and the layers below BatchNorm get no gradient from that batch. `drop_remainder` belongs
to `Dataset.batch`; `fit` on arrays has no such option.

--- zh ---

不会报错，但 BN 之前的层从这个 batch 得不到任何梯度。`drop_remainder` 是 `Dataset.batch` 的参数；直接把数组传给
`fit` 时没有这个选项。
"""

import tensorflow as tf
from tensorflow.keras import layers

samples = [[2.0, 30.0], [4.0, 10.0], [9.0, 20.0], [5.0, 70.0], [6.0, 40.0]]
batch_size = 4

data = tf.constant(samples)
dataset = tf.data.Dataset.from_tensor_slices(data)

*_, last = dataset.batch(batch_size)
with tf.GradientTape() as tape:
    tape.watch(last)
    alone = layers.BatchNormalization()(last, training=True)
gradient = tape.gradient(alone, last)
print("a last batch of one:", alone.numpy().round(3), "with the gradient", gradient.numpy())

norm = layers.BatchNormalization(name="norm")
outputs = [norm(batch, training=True) for batch in dataset.batch(batch_size, drop_remainder=True)]
print("batches with drop_remainder:", [len(output) for output in outputs])

single = norm(last, training=False)
print("one sample with training=False:", single.numpy().round(2))

# A built layer keeps to the channels and the rank that it first saw.
sequence = data[None]  # (batch, time, features)
try:
    norm(tf.transpose(data))
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
try:
    norm(sequence)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
over_time = layers.BatchNormalization()(sequence, training=True)
print("one sequence, in a layer of its own:", over_time.shape)
