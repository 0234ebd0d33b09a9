"""The same methods as in PyTorch, with several axes given as a list.

--- zh ---

方法和 PyTorch 相同，多个维度用列表传入。
"""

import paddle

x = paddle.zeros([1, 3, 1, 2, 1])
sample = x.squeeze()

shapes = {
    "all": sample.shape,
    "axis 0": x.squeeze(0).shape,
    "axes 0 and 2": x.squeeze([0, 2]).shape,
    "new first axis": sample.unsqueeze(0).shape,
    "new last axis": sample.unsqueeze(-1).shape,
    "axis 1, of length 3": x.squeeze(1).shape,
}
for name, shape in shapes.items():
    print(f"{name}: {tuple(shape)}")

for batch_size in (4, 1):
    scores = paddle.zeros([batch_size, 10, 1])
    bare = scores.squeeze()  # also drops a batch of one
    named = scores.squeeze(-1)
    print(f"batch of {batch_size}: bare {tuple(bare.shape)}, named {tuple(named.shape)}")
