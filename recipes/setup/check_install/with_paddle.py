"""The CPU and GPU builds are different packages that both provide `paddle`. Uninstall one before
installing the other.

The CPU build raises if you ask for the GPU by name.

--- zh ---

CPU 版和 GPU 版是两个不同的包，导入名都是 `paddle`。换装之前先把另一个卸载掉。

在 CPU 版里指定使用 GPU 会报错。
"""

import paddle

print("version:", paddle.__version__)
print("built for CUDA:", paddle.version.cuda())

count = paddle.device.cuda.device_count()
gpus = [paddle.device.cuda.get_device_name(index) for index in range(count)]
print("visible GPUs:", gpus)

x = paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]])
product = x @ x
place = str(product.place)
print(f"computed on {place}:", product.tolist())

try:
    paddle.set_device("gpu")  # insists on a GPU, where the default runs anywhere
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
