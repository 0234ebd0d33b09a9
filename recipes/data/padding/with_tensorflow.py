"""`padded_batch` pads every axis of unknown size, in every part of a sample. Add the length before
batching, while it is still known. Fixed `padded_shapes` only pad, and never truncate.

--- zh ---

`padded_batch` 会把样本各个部分里大小未知的轴都补齐。长度要在组 batch 之前加进去，之后就无从得知了。指定固定的
`padded_shapes` 时只会补齐，不会截断。
"""

import tensorflow as tf

sequences = [[7, 3], [5, 0, 9, 4], [8], [6, 2, 11], [12, 13]]
batch_size = 3

samples = tf.data.Dataset.from_generator(
    lambda: sequences, output_signature=tf.TensorSpec([None], tf.int64)
)

for dataset in samples.batch(batch_size), samples.padded_batch(batch_size, padded_shapes=[3]):
    try:
        list(dataset)
    except (tf.errors.InvalidArgumentError, tf.errors.DataLossError) as error:
        print(f"{type(error).__name__}: {error.message.split('}} ')[-1]}")

with_lengths = samples.map(lambda sample: (sample, tf.size(sample, tf.int64)))
batches = list(with_lengths.padded_batch(batch_size))
for padded, lengths in batches:
    print("batch:", padded.numpy().tolist(), "lengths:", lengths.numpy().tolist())

padded, lengths = batches[0]
mask = tf.sequence_mask(lengths)
print("mask from the lengths:", mask.numpy().astype(int).tolist())
guessed = padded != 0
print("mask from the values: ", guessed.numpy().astype(int).tolist())
