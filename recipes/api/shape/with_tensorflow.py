"""Tensors have no views or strides. Inside `tf.function`, read an unknown size with `tf.shape`.

--- zh ---

张量没有视图和步长的概念。在 `tf.function` 里，未知的尺寸要用 `tf.shape` 读取。
"""

import numpy as np
import tensorflow as tf
from keras import ops

seed = 0

rng = np.random.default_rng(seed)
x = tf.constant(rng.standard_normal((2, 3), "float32"))
y = tf.constant(rng.standard_normal((2, 3), "float32"))
cube = tf.constant(rng.standard_normal((2, 2, 2), "float32"))
line = tf.constant(rng.standard_normal(6, "float32"))
column = tf.constant(rng.standard_normal((2, 1), "float32"))

# One line per operation.
shape_of = x.shape
shape_of__lookalike = tf.size(x)
length_of_an_axis = x.shape[1], len(x)
compare_shapes = x.shape == tf.TensorShape([2, 3])
number_of_axes = x.shape.rank, x.ndim
number_of_elements = x.shape.num_elements(), int(tf.size(x))
reshape = tf.reshape(x, [3, -1]), tf.reshape(x, [-1])
view = tf.reshape(x, [-1, 2])
reshape_like = tf.reshape(line, x.shape), tf.reshape(line, tf.shape(x))
flatten = tf.reshape(cube, [cube.shape[0], -1]), tf.reshape(cube, [-1]), ops.ravel(cube)
unflatten = tf.reshape(line, [2, 3])
squeeze = tf.squeeze(column, 1), tf.squeeze(column)
squeeze_a_longer_axis = tf.squeeze(x, 0) if x.shape[0] == 1 else x
unsqueeze = tf.expand_dims(x, 1), x[..., None]
squeeze_in_place = tf.expand_dims(x, 0), tf.squeeze(column, 1)
swap_two_axes = ops.swapaxes(cube, 1, 2), tf.transpose(cube, [1, 0, 2])
transpose_a_matrix = tf.transpose(x), tf.transpose(x)
transpose_a_batch = tf.linalg.matrix_transpose(cube)
transpose_a_batch__lookalike = tf.transpose(cube)
permute = tf.transpose(cube, [2, 0, 1]), tf.transpose(cube, [1, 2, 0])
move_an_axis = ops.moveaxis(cube, 0, -1), ops.moveaxis(cube, -1, 0)
contiguous = tf.transpose(x)
concatenate = tf.concat([x, y], axis=1), tf.concat([x, y], 0), ops.concatenate([x, y])
stack = tf.stack([x, y], axis=1)
stack_rows_or_columns = ops.vstack([x, y]), ops.hstack([x, y]), tf.stack([line, line], 1)
split_by_size = tf.split(line, len(line) // 2)
split_by_size__lookalike = tf.split(line, 2)
split_by_sizes = tf.split(x, [1, 2], axis=1)
chunk = tf.split(line, 3), tf.split(x, 2)
chunk_unevenly = tf.split(x, [2, -1], axis=1)
split_at_positions = ops.split(line, [1, 4])
split_at_positions__lookalike = tf.split(line, [1, 4, -1])
unbind = tf.unstack(x, axis=1), tf.unstack(x)
expand = tf.broadcast_to(column, [column.shape[0], 3]), tf.broadcast_to(column, [2, 3])
broadcast = tf.broadcast_to(column, tf.shape(x)), tf.broadcast_to(column, [2, 3])
broadcast_together = tf.experimental.numpy.broadcast_arrays(column, x)
repeat = tf.tile(line, [2])
repeat__lookalike = tf.repeat(line, 2)
repeat_into_a_new_axis = tf.tile(x[None], [2, 1, 1]), tf.tile(x, [1, 2])
repeat_each_element = tf.repeat(x, 2, axis=1), tf.repeat(x, [1, 2], axis=0)
flip = tf.reverse(x, [1]), tf.reverse(x, [0, 1])
roll = tf.roll(x, shift=[1, -1], axis=[0, 1])
rotate_a_quarter_turn = tf.reverse(tf.transpose(x), [0])
sliding_windows = tf.signal.frame(line, 4, 2, axis=0)
strided_view = tf.gather(line, 2 * tf.range(2)[:, None] + tf.range(3))
