"""The arguments are as in PyTorch, but a wrong number of groups is noticed only at the first call. The lines
show the four channels of one pixel.

--- zh ---

参数和 PyTorch 一样，只是组数不对要到第一次调用时才会发现。每行输出的是同一个像素的四个通道。
"""

import numpy as np
import paddle
from paddle import nn

small = [0.01, 0.02, 0.04]  # with a variance well under 1e-3

# (batch, channels, height, width)
images = np.random.default_rng(0).normal(size=(2, 4, 3, 5)).astype("float32")


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


x = paddle.to_tensor(images)
norm = nn.LayerNorm(4)

for layer in (norm, nn.GroupNorm(3, 4), nn.GroupNorm(2, 6)):
    try:
        layer(x)
    except ValueError as error:
        report(error)

results = {
    "over the width, by accident": norm(x[..., :4]),
    "over the channels": norm(x.transpose([0, 2, 3, 1])).transpose([0, 3, 1, 2]),
    "one group": nn.GroupNorm(1, 4)(x),
    "two groups": nn.GroupNorm(2, 4)(x),
    "instance": nn.InstanceNorm2D(4)(x),
}
for name, result in results.items():
    print(f"{name}: {result.numpy()[0, :, 0, 0].round(2)}")

row = paddle.to_tensor([small])
default = nn.LayerNorm(3)(row)
ported = nn.LayerNorm(3, epsilon=1e-3)(row)
print("default epsilon:", default.numpy().round(2))
print("Keras' epsilon:", ported.numpy().round(2))
