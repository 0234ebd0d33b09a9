"""`squeeze` takes one axis or a tuple of them; `unsqueeze` takes one.

--- zh ---

`squeeze` 可以传一个维度，也可以传元组；`unsqueeze` 一次只能插入一维。
"""

import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.zeros(1, 3, 1, 2, 1, device=device)
sample = x.squeeze()

shapes = {
    "all": sample.shape,
    "axis 0": x.squeeze(0).shape,
    "axes 0 and 2": x.squeeze((0, 2)).shape,
    "new first axis": sample.unsqueeze(0).shape,
    "new last axis": sample.unsqueeze(-1).shape,
    "axis 1, of length 3": x.squeeze(1).shape,
}
for name, shape in shapes.items():
    print(f"{name}: {tuple(shape)}")

for batch_size in (4, 1):
    scores = torch.zeros(batch_size, 10, 1, device=device)
    bare = scores.squeeze()  # also drops a batch of one
    named = scores.squeeze(-1)
    print(f"batch of {batch_size}: bare {tuple(bare.shape)}, named {tuple(named.shape)}")
