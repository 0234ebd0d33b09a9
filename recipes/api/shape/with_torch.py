"""Most of these return a view that shares memory with the input.

--- zh ---

这些操作大多返回与输入共享内存的视图。
"""

import numpy as np
import torch

seed = 0

device = "cuda" if torch.cuda.is_available() else "cpu"
rng = np.random.default_rng(seed)
x = torch.tensor(rng.standard_normal((2, 3), "float32"), device=device)
y = torch.tensor(rng.standard_normal((2, 3), "float32"), device=device)
cube = torch.tensor(rng.standard_normal((2, 2, 2), "float32"), device=device)
line = torch.tensor(rng.standard_normal(6, "float32"), device=device)
column = torch.tensor(rng.standard_normal((2, 1), "float32"), device=device)

# One line per operation.
shape_of = x.size()
length_of_an_axis = x.size(1), len(x)
compare_shapes = x.shape == torch.Size([2, 3])
number_of_axes = x.dim(), x.ndim
number_of_elements = x.numel(), torch.numel(x)
reshape = x.reshape(3, -1), torch.reshape(x, (-1,))
view = x.view(-1, 2)
reshape_like = line.view_as(x), line.reshape_as(x)
flatten = torch.flatten(cube, 1), cube.flatten(), cube.ravel()
unflatten = line.unflatten(0, (2, 3))
squeeze = column.squeeze(1), torch.squeeze(column)
squeeze_a_longer_axis = x.squeeze(0)
unsqueeze = x.unsqueeze(1), torch.unsqueeze(x, -1)
squeeze_in_place = x.clone().unsqueeze_(0), column.clone().squeeze_(1)
swap_two_axes = cube.transpose(1, 2), torch.transpose(cube, 0, 1)
transpose_a_matrix = x.t(), x.T
transpose_a_batch = cube.mT
permute = cube.permute(2, 0, 1), torch.permute(cube, (1, 2, 0))
move_an_axis = cube.movedim(0, -1), torch.moveaxis(cube, -1, 0)
contiguous = x.t().contiguous()
memory_layout = x.t().is_contiguous(), x.stride(), x.data_ptr() == x.view(-1).data_ptr()
concatenate = torch.cat([x, y], dim=1), torch.concat([x, y]), torch.concatenate([x, y])
stack = torch.stack([x, y], dim=1)
stack_rows_or_columns = torch.vstack([x, y]), torch.hstack([x, y]), torch.column_stack([line, line])
split_by_size = torch.split(line, 2)
split_by_sizes = x.split([1, 2], dim=1)
chunk = line.chunk(3), torch.chunk(x, 2)
chunk_unevenly = x.chunk(2, dim=1)
split_at_positions = torch.tensor_split(line, [1, 4])
unbind = x.unbind(1), torch.unbind(x)
expand = column.expand(-1, 3), torch.expand_copy(column, (2, 3))
broadcast = column.expand_as(x), torch.broadcast_to(column, (2, 3))
broadcast_together = torch.broadcast_tensors(column, x)
repeat = line.repeat(2)
repeat_into_a_new_axis = x.repeat(2, 1, 1), torch.tile(x, (2,))
repeat_each_element = (
    x.repeat_interleave(2, dim=1),
    torch.repeat_interleave(x, x.new_tensor([1, 2]).long(), dim=0),
)
flip = x.flip(1), torch.flip(x, [0, 1])
roll = torch.roll(x, shifts=(1, -1), dims=(0, 1))
rotate_a_quarter_turn = torch.rot90(x)
sliding_windows = line.unfold(0, 4, 2)
strided_view = torch.as_strided(line, (2, 3), (2, 1))
