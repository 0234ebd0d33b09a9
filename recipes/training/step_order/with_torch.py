"""`zero_grad` sets the gradients to `None`, and the optimizer skips a parameter that has none.

--- zh ---

`zero_grad` 把梯度设为 `None`，优化器会跳过没有梯度的参数。
"""

import torch
from torch.nn.utils import clip_grad_norm_

slope = 4.0  # the loss is slope * weight
limit = 2.0
steps = 3

weight = torch.zeros((), requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.5)
moved = {}


def report(label: str) -> None:
    moved[label] = abs(weight.item())
    print(f"{label:22} the weight moved by {moved[label]:.3f}")
    weight.detach().zero_()
    weight.grad = None


for _ in range(steps):  # the right order
    optimizer.zero_grad()
    (slope * weight).backward()
    clip_grad_norm_([weight], limit)
    optimizer.step()
report("right, with clipping")

for _ in range(steps):  # never cleared
    (slope * weight).backward()
    optimizer.step()
report("never cleared")

for _ in range(steps):  # cleared too late
    (slope * weight).backward()
    optimizer.zero_grad()
    optimizer.step()
report("cleared too late")

for _ in range(steps):  # never stepped
    optimizer.zero_grad()
    (slope * weight).backward()
    optimizer.step  # noqa: B018
report("never stepped")

for _ in range(steps):  # clipped too late
    optimizer.zero_grad()
    (slope * weight).backward()
    optimizer.step()
    clip_grad_norm_([weight], limit)
report("clipped too late")

for _ in range(steps):
    optimizer.zero_grad()
    clip_grad_norm_([weight], limit)
    (slope * weight).backward()
    optimizer.step()
report("clipped too early")

scaler = torch.amp.GradScaler("cpu", init_scale=1024.0)
for _ in range(steps):  # clipped while scaled
    optimizer.zero_grad()
    scaler.scale(slope * weight).backward()
    clip_grad_norm_([weight], limit)
    scaler.step(optimizer)
    scaler.update()
report("clipped while scaled")

for _ in range(steps):
    optimizer.zero_grad()
    scaler.scale(slope * weight).backward()
    scaler.unscale_(optimizer)
    clip_grad_norm_([weight], limit)
    scaler.step(optimizer)
    scaler.update()
report("unscaled, then clipped")
