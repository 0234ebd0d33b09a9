"""`zero_grad` sets the gradients back to `None`, unless you pass `set_to_none=False`. Clone a
gradient that you want to keep, as the next pass adds to it in place.

--- zh ---

`zero_grad` 默认把梯度重置为 `None`，传入 `set_to_none=False` 才是填零。想保留某次的梯度要先 clone，因为下一次反向传播会原地累加。
"""

import torch
from torch import nn

batches = [[[1.0, 2.0]], [[10.0, 20.0]]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x1, x2 = torch.tensor(batches, device=device)
model = nn.ModuleDict({name: nn.Linear(2, 1) for name in ("used", "unused")}).to(device)
weight = model["used"].weight
print("before backward:", weight.grad)

model["used"](x1).sum().backward()
first = weight.grad.clone()
print("after one batch:", first.tolist())

model["used"](x2).sum().backward()
accumulated = weight.grad.clone()
print("after two:", accumulated.tolist())

unreached = [name for name, p in model.named_parameters() if p.grad is None]
print("no gradient:", unreached)

model.zero_grad()
cleared = weight.grad
print("after zero_grad:", cleared)
