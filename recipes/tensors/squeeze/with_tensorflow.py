"""`unsqueeze` is called `tf.expand_dims`. Indexing with `tf.newaxis` does the same.

--- zh ---

`unsqueeze` 在这里叫 `tf.expand_dims`，用 `tf.newaxis` 做下标效果相同。
"""

import tensorflow as tf

x = tf.zeros([1, 3, 1, 2, 1])
sample = tf.squeeze(x)

shapes = {
    "all": sample.shape,
    "axis 0": tf.squeeze(x, 0).shape,
    "axes 0 and 2": tf.squeeze(x, [0, 2]).shape,
    "new first axis": tf.expand_dims(sample, 0).shape,
    "new last axis": sample[..., tf.newaxis].shape,
}
for name, shape in shapes.items():
    print(f"{name}: {shape}")

try:
    tf.squeeze(x, 1)
except tf.errors.InvalidArgumentError as error:
    print(f"{type(error).__name__}: {error.message.rpartition('}} ')[2]}")

for batch_size in (4, 1):
    scores = tf.zeros([batch_size, 10, 1])
    bare = tf.squeeze(scores)  # also drops a batch of one
    named = tf.squeeze(scores, -1)
    print(f"batch of {batch_size}: bare {bare.shape}, named {named.shape}")
