"""`F.pad` takes the last axis first: left, right, top, bottom. To resize instead, pass
`size=skip.shape[2:]` to `F.interpolate`.

--- zh ---

`F.pad` 的参数从最后一维开始，依次是左、右、上、下。想改用缩放，就给 `F.interpolate` 传 `size=skip.shape[2:]`。
"""

import torch
import torch.nn.functional as F

height = 7
width = 6


def pad_like(x: torch.Tensor, skip: torch.Tensor) -> torch.Tensor:
    """Add zeros below and to the right of `x`, up to the height and width of `skip`."""
    return F.pad(x, (0, skip.shape[3] - x.shape[3], 0, skip.shape[2] - x.shape[2]))


device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.arange(1.0 * height * width, device=device).reshape(1, 1, height, width)
up = F.interpolate(F.max_pool2d(x, 2), scale_factor=2)  # loses an odd row or column
try:
    added = x + up
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    stacked = torch.cat([x, up], dim=1)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")

joined = torch.cat([x, pad_like(up, x)], dim=1)
print("joined:", list(joined.shape))
