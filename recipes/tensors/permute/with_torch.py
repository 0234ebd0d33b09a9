"""A stride is how many elements to skip in memory for one step along an axis.

--- zh ---

步长指沿某一维前进一格时，在内存里要跨过多少个元素。
"""

import torch

values = [[1, 2, 3], [4, 5, 6]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(values, device=device)

# The same shape, with different contents.
transposed = x.transpose(0, 1)
reshaped = x.reshape(3, 2)
print("transpose:", transposed.tolist())
print("reshape:", reshaped.tolist())

images = torch.arange(120.0, device=device).reshape(2, 3, 4, 5)
channels_last = images.permute(0, 2, 3, 1)
swapped = images.transpose(1, 3)  # height and width change places too
print("permute(0, 2, 3, 1):", tuple(channels_last.shape))
print("transpose(1, 3):", tuple(swapped.shape))

for name, y in {"original": x, "transposed": transposed, "copy": transposed.contiguous()}.items():
    shared = y.data_ptr() == x.data_ptr()
    print(f"{name}: strides {y.stride()}, contiguous {y.is_contiguous()}, shared {shared}")

image = images[0]  # no batch axis
try:
    image.permute(0, 2, 3, 1)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    image.transpose(1, 2, 0)  # as in NumPy
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
picture = image.permute(1, 2, 0)
print("one image, permute(1, 2, 0):", tuple(picture.shape))
