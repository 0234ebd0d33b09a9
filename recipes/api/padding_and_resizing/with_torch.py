"""Images are (batch, channels, height, width). A sampling grid holds (x, y) pairs from -1 to 1.

--- zh ---

图像的布局是 (batch, channels, height, width)。采样网格里是从 -1 到 1 的 (x, y) 坐标。
"""

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

seed = 0

device = "cuda" if torch.cuda.is_available() else "cpu"
rng = np.random.default_rng(seed)
x = torch.tensor(rng.standard_normal((2, 3), "float32"), device=device)
signal = torch.tensor(rng.standard_normal((1, 2, 4), "float32"), device=device)
images = torch.tensor(rng.standard_normal((1, 2, 3, 4), "float32"), device=device)
grid = torch.tensor(rng.uniform(-1.1, 1.1, (1, 2, 3, 2)).astype("float32"), device=device)
theta = torch.tensor(rng.standard_normal((1, 2, 3), "float32"), device=device)


# One line per operation.
pad_images = F.pad(images, [1, 0, 0, 2])
pad_every_axis = F.pad(x, [1, 0, 0, 2])
pad_last_axis = F.pad(x, [1, 2], value=-1.0)
pad_reflect = F.pad(images, [1, 1, 1, 1], mode="reflect")
pad_replicate = F.pad(images, [2, 2, 2, 2], mode="replicate")
pad_circular = F.pad(images, [1, 1, 1, 1], mode="circular")
zero_pad_layer = nn.ZeroPad2d((1, 0, 0, 2))(images)
constant_pad1d = nn.ConstantPad1d((2, 0), 0.5)(signal)
constant_pad2d = nn.ConstantPad2d(1, 0.5)(images)
reflection_pad1d = nn.ReflectionPad1d(2)(signal)
reflection_pad2d = nn.ReflectionPad2d(1)(images)
replication_pad2d = nn.ReplicationPad2d(1)(images)
upsample = nn.Upsample(scale_factor=2)(images)
resize_nearest = F.interpolate(images, size=(2, 3))
resize_bilinear = F.interpolate(images, size=(5, 3), mode="bilinear")
resize_bilinear_aligned = F.interpolate(images, size=(5, 3), mode="bilinear", align_corners=True)
resize_antialiased = F.interpolate(images, size=(2, 2), mode="bilinear", antialias=True)
resize_bicubic = F.interpolate(images, size=(5, 6), mode="bicubic")
resize_area = F.interpolate(images, size=(1, 2), mode="area")
resize_linear = F.interpolate(signal, size=[7], mode="linear")
grid_sample = F.grid_sample(images, grid)
grid_sample_aligned = F.grid_sample(images, grid, align_corners=True)
affine_grid = F.affine_grid(theta, [1, 2, 3, 4], align_corners=False)
