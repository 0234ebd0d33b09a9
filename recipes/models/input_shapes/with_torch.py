"""A convolution accepts one image without a batch axis, so a batch of grey images that lacks its channel axis
is reported as a wrong number of channels.

--- zh ---

卷积可以接收不带 batch 维的单张图片，所以一批灰度图如果少了通道维，报的是通道数不对。
"""

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

# One RGB image as an image library gives it: (height, width, channels).
photo = np.arange(7 * 6 * 3, dtype="float32").reshape(7, 6, 3)

device = "cuda" if torch.cuda.is_available() else "cpu"
image = torch.tensor(photo, device=device)
conv = nn.Conv2d(3, 4, kernel_size=5, device=device)

try:
    conv(image[None])
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    conv(image[..., 0])  # a grey image
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
x = image.permute(2, 0, 1)[None]
features = conv(x)
shapes = {"channels first": features.shape}

# The feature map is now too small for more of the same.
try:
    nn.Conv2d(4, 8, kernel_size=5, device=device)(features)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    F.max_pool2d(features, 3)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
shapes["padded"] = nn.Conv2d(4, 8, kernel_size=5, padding="same", device=device)(features).shape

# Down and up again loses the odd row.
up = F.interpolate(F.max_pool2d(x, 2), scale_factor=2)
try:
    x + up
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    torch.cat([x, up], dim=1)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
up = F.pad(up, (0, x.shape[3] - up.shape[3], 0, x.shape[2] - up.shape[2]))
joined = torch.cat([x, up], dim=1)
shapes["skip connection"] = joined.shape

sequences = image  # read as (batch, time, features)
lstm = nn.LSTM(input_size=3, hidden_size=4, batch_first=True, device=device)
head = nn.Linear(4, 2, device=device)
state = sequences.new_zeros(len(sequences), 1, 4)
try:
    lstm(sequences.transpose(1, 2))
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    lstm(sequences, (state, state))
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    head(lstm(sequences))
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
state = sequences.new_zeros(1, len(sequences), 4)
output, _ = lstm(sequences, (state, state))
shapes["LSTM and head"] = head(output).shape

for name, shape in shapes.items():
    print(f"{name}: {list(shape)}")
