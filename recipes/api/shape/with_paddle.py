"""PyTorch's `dim` is `axis`.

--- zh ---

PyTorch 的 `dim` 在这里叫 `axis`。
"""

import numpy as np
import paddle

seed = 0

rng = np.random.default_rng(seed)
x = paddle.to_tensor(rng.standard_normal((2, 3), "float32"))
y = paddle.to_tensor(rng.standard_normal((2, 3), "float32"))
cube = paddle.to_tensor(rng.standard_normal((2, 2, 2), "float32"))
line = paddle.to_tensor(rng.standard_normal(6, "float32"))
column = paddle.to_tensor(rng.standard_normal((2, 1), "float32"))

# One line per operation.
shape_of = x.shape
length_of_an_axis = x.shape[1], len(x)
compare_shapes = x.shape == [2, 3]
number_of_axes = x.dim(), x.ndim
number_of_elements = int(x.size), int(paddle.numel(x))
reshape = x.reshape([3, -1]), paddle.reshape(x, [-1])
view = x.reshape([-1, 2])
reshape_like = line.view_as(x), line.reshape(x.shape)
flatten = paddle.flatten(cube, 1), cube.flatten(), cube.ravel()
unflatten = line.unflatten(0, (2, 3))
squeeze = column.squeeze(1), paddle.squeeze(column)
squeeze_a_longer_axis = x.squeeze(0)
unsqueeze = x.unsqueeze(1), paddle.unsqueeze(x, -1)
squeeze_in_place = x.clone().unsqueeze_(0), column.clone().squeeze_(1)
swap_two_axes = cube.transpose([0, 2, 1]), paddle.transpose(cube, 0, 1)
transpose_a_matrix = x.t(), x.T
transpose_a_batch = cube.mT
permute = cube.transpose([2, 0, 1]), paddle.transpose(cube, [1, 2, 0])
move_an_axis = cube.moveaxis(0, -1), paddle.moveaxis(cube, -1, 0)
contiguous = x.t().contiguous()
memory_layout = x.t().is_contiguous(), x.strides, x.data_ptr() == x.view([-1]).data_ptr()
concatenate = paddle.concat([x, y], axis=1), paddle.concat([x, y]), paddle.concat([x, y])
stack = paddle.stack([x, y], axis=1)
stack_rows_or_columns = (
    paddle.vstack([x, y]),
    paddle.hstack([x, y]),
    paddle.column_stack([line, line]),
)
split_by_size = paddle.split(line, len(line) // 2)
split_by_size__lookalike = paddle.split(line, 2)
split_by_sizes = x.split([1, 2], axis=1)
chunk = line.chunk(3), paddle.chunk(x, 2)
chunk_unevenly = x.split([2, -1], axis=1)
split_at_positions = paddle.tensor_split(line, [1, 4])
unbind = x.unbind(1), paddle.unbind(x)
expand = column.expand([-1, 3]), paddle.expand(column, [2, 3]).clone()
broadcast = column.expand_as(x), paddle.broadcast_to(column, (2, 3))
broadcast_together = paddle.broadcast_tensors([column, x])
repeat = line.tile([2])
repeat_into_a_new_axis = x.repeat(2, 1, 1), paddle.tile(x, [2])
repeat_each_element = (
    x.repeat_interleave(2, axis=1),
    paddle.repeat_interleave(x, paddle.to_tensor([1, 2]), axis=0),
)
flip = x.flip(1), paddle.flip(x, [0, 1])
roll = paddle.roll(x, shifts=[1, -1], axis=[0, 1])
rotate_a_quarter_turn = paddle.rot90(x)
sliding_windows = paddle.signal.frame(line, 4, 2, axis=0)
sliding_windows__lookalike = line.unfold(0, 4, 2)
strided_view = line[2 * paddle.arange(2)[:, None] + paddle.arange(3)]
strided_view__lookalike = paddle.as_strided(line, (2, 3), (2, 1))
