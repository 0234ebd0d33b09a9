"""`nn.LayerNorm` takes the sizes of the last axes, not an axis. `nn.GroupNorm` takes the groups first and the
channels second. The lines show the four channels of one pixel.

--- zh ---

`nn.LayerNorm` 的参数是最后几维的大小，不是轴的编号。`nn.GroupNorm` 的参数是组数在前、通道数在后。
每行输出的是同一个像素的四个通道。
"""

import numpy as np
import torch
from torch import nn

small = [0.01, 0.02, 0.04]  # with a variance well under 1e-3

# (batch, channels, height, width)
images = np.random.default_rng(0).normal(size=(2, 4, 3, 5)).astype("float32")

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(images, device=device)
norm = nn.LayerNorm(4, device=device)

try:
    norm(x)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    nn.GroupNorm(3, 4)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
try:
    nn.GroupNorm(2, 6, device=device)(x)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    nn.InstanceNorm2d(4)(x[..., :1, :1])
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

results = {
    "over the width, by accident": norm(x[..., :4]),
    "over the channels": norm(x.permute(0, 2, 3, 1)).permute(0, 3, 1, 2),
    "one group": nn.GroupNorm(1, 4, device=device)(x),
    "two groups": nn.GroupNorm(2, 4, device=device)(x),
    "instance": nn.InstanceNorm2d(4)(x),
}
for name, result in results.items():
    print(f"{name}: {result.detach().cpu().numpy()[0, :, 0, 0].round(2)}")

row = torch.tensor([small], device=device)
default = nn.LayerNorm(3, device=device)(row)
ported = nn.LayerNorm(3, eps=1e-3, device=device)(row)
print("default epsilon:", default.detach().cpu().numpy().round(2))
print("Keras' epsilon:", ported.detach().cpu().numpy().round(2))
