"""For images, `F.pad` takes left, right, top, bottom. To resize instead, pass `size=skip.shape[2:]` to
`F.interpolate`.

--- zh ---

对于图像，`F.pad` 的参数依次是左、右、上、下。想改用缩放，就给 `F.interpolate` 传 `size=skip.shape[2:]`。
"""

import paddle
import paddle.nn.functional as F

height = 7
width = 6


def pad_like(x: paddle.Tensor, skip: paddle.Tensor) -> paddle.Tensor:
    """Add zeros below and to the right of `x`, up to the height and width of `skip`."""
    return F.pad(x, [0, skip.shape[3] - x.shape[3], 0, skip.shape[2] - x.shape[2]])


x = paddle.arange(height * width, dtype="float32").reshape([1, 1, height, width])
up = F.interpolate(F.max_pool2d(x, 2), scale_factor=2)  # loses an odd row or column
try:
    added = x + up
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0].split(' (at ')[0]}")
try:
    stacked = paddle.concat([x, up], axis=1)
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0].split(' (at ')[0]}")

joined = paddle.concat([x, pad_like(up, x)], axis=1)
print("joined:", list(joined.shape))
