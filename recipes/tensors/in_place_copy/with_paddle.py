"""Prefer `set_value`, which checks both shape and dtype. Paddle's `copy_` does not broadcast as
PyTorch's does: the target takes on the **shape of the source**.

--- zh ---

推荐用 `set_value`，它会同时检查形状和 dtype。Paddle 的 `copy_` 不像 PyTorch 那样做广播，
而是让目标张量变成**源张量的形状**。
"""

import paddle

values = [0.6, 1.5, 2.5]

layer = paddle.nn.Linear(2, 3)
new = paddle.to_tensor(values)

bias = layer.bias
bias = new  # rebinds the name
print("after =, the layer has", layer.bias.numpy())

bias = layer.bias
address = bias.data_ptr()
bias.set_value(new)
print("after set_value, the layer has", layer.bias.numpy())
print("same object:", bias is layer.bias, "same address:", bias.data_ptr() == address)

counts = paddle.zeros([3], dtype="int64")
try:
    counts.set_value(new)
except AssertionError as error:
    print(f"{type(error).__name__}: {str(error).partition(',')[0]}")
counts.set_value(new.astype(counts.dtype))
print("cast, then set:", counts.tolist(), counts.dtype)

shrunk = paddle.zeros([3])
shrunk.copy_(paddle.to_tensor([7.0]), True)  # blocking; without it Paddle 2.6 crashes
print("three elements after copy_ of one:", shrunk.tolist())
