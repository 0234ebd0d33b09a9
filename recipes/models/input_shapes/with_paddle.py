"""Check for yourself that the feature map is no smaller than the kernel. The script does not try it, because
Paddle 3.3.1 on the CPU does not refuse: it returns an empty tensor or crashes the process.

--- zh ---

特征图不能比卷积核小，这一点要自己检查。脚本里没有演示，因为 Paddle 3.3.1 在 CPU 上不会报错，而是返回空张量，
或者直接让进程崩溃。
"""

import numpy as np
import paddle
import paddle.nn.functional as F
from paddle import nn

# One RGB image as an image library gives it: (height, width, channels).
photo = np.arange(7 * 6 * 3, dtype="float32").reshape(7, 6, 3)


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


image = paddle.to_tensor(photo)
conv = nn.Conv2D(3, 4, kernel_size=5)

try:
    conv(image[None])
except ValueError as error:
    report(error)
channels_first = image.transpose([2, 0, 1])
try:
    conv(channels_first)  # no batch axis
except ValueError as error:
    report(error)
x = channels_first[None]
features = conv(x)
shapes = {"channels first": features.shape}

# The feature map is now too small for another such kernel, unless it is padded.
shapes["padded"] = nn.Conv2D(4, 8, kernel_size=5, padding="same")(features).shape

# Down and up again loses the odd row.
up = F.interpolate(F.max_pool2d(x, 2), scale_factor=2)
try:
    x + up
except ValueError as error:
    report(error)
try:
    paddle.concat([x, up], axis=1)
except ValueError as error:
    report(error)
up = F.pad(up, [0, x.shape[3] - up.shape[3], 0, x.shape[2] - up.shape[2]])
joined = paddle.concat([x, up], axis=1)
shapes["skip connection"] = joined.shape

sequences = image  # read as (batch, time, features)
lstm = nn.LSTM(input_size=3, hidden_size=4)
head = nn.Linear(4, 2)
state = paddle.zeros([len(sequences), 1, 4])
try:
    lstm(sequences, (state, state))
except ValueError as error:
    report(error)
try:
    head(lstm(sequences))
except ValueError as error:
    report(error)
state = paddle.zeros([1, len(sequences), 4])
output, _ = lstm(sequences, (state, state))
shapes["LSTM and head"] = head(output).shape

for name, shape in shapes.items():
    print(f"{name}: {list(shape)}")
