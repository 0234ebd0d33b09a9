"""Replacing `fluid.layers.` with `paddle.` is not enough: the functions and their arguments took
NumPy's names.

--- zh ---

只把 `fluid.layers.` 换成 `paddle.` 是不够的：函数和参数都改用了 NumPy 的叫法。
"""

import paddle

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]

x = paddle.to_tensor(rows)
for old_spelling in (
    lambda: paddle.reduce_mean(x),
    lambda: paddle.mean(x, keep_dim=True),
    lambda: paddle.elementwise_mul(x, x),
    lambda: paddle.fill_constant([3], "float32", 0.5),
):
    try:
        old_spelling()
    except (AttributeError, TypeError) as error:
        print(f"{type(error).__name__}: {error}")

halved = x * paddle.full([3], 0.5, "float32")
print("halved:", halved.tolist())
result = paddle.mean(paddle.log(x), axis=1, keepdim=True)
print("mean of logs:", result.numpy().round(4).ravel())
