"""Given a list, `transpose` reorders all the axes. Paddle 3.3 also accepts two integers, and then swaps
those axes as PyTorch does. Its `contiguous()` differs: it converts the tensor itself and returns it.

--- zh ---

传列表时，`transpose` 按列表重排所有维度。Paddle 3.3 也接受两个整数，这时和 PyTorch 一样只交换这两维。
它的 `contiguous()` 则有所不同：直接把张量本身变成连续的，再返回它。
"""

import paddle

values = [[1, 2, 3], [4, 5, 6]]

x = paddle.to_tensor(values)

# The same shape, with different contents.
transposed = x.transpose([1, 0])
reshaped = x.reshape([3, 2])
print("transpose:", transposed.tolist())
print("reshape:", reshaped.tolist())

images = paddle.arange(120, dtype="float32").reshape([2, 3, 4, 5])
channels_last = images.transpose([0, 2, 3, 1])
swapped = images.transpose(1, 3)  # height and width change places too
print("transpose([0, 2, 3, 1]):", tuple(channels_last.shape))
print("transpose(1, 3):", tuple(swapped.shape))

# Paddle's contiguous() changes the tensor that it is called on, so start from a fresh view.
copy = x.transpose([1, 0]).contiguous()
for name, y in {"original": x, "transposed": transposed, "copy": copy}.items():
    shared = y.data_ptr() == x.data_ptr()
    print(f"{name}: strides {tuple(y.strides)}, contiguous {y.is_contiguous()}, shared {shared}")

try:
    images[0].transpose([0, 2, 3, 1])  # one image has three axes, not four
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0].split(' (at ')[0]}")
one_image = images[0].transpose([1, 2, 0])
