"""The names are TensorFlow's: `concat`, `stack` and `add_n`. One wrong shape gets past `add_n`: a tensor with
no axes raises nothing, and on the CPU it reaches only the first element, while the others may get garbage. Add a scalar with `+`.

--- zh ---

函数名和 TensorFlow 一致：`concat`、`stack` 和 `add_n`。有一种形状错误 `add_n` 查不出来：混入零维张量时不报错，
在 CPU 上它只会被加到第一个元素上，其余元素还可能加上垃圾值。加标量请用 `+`。
"""

import paddle

first = [[1.0, 2.0], [3.0, 4.0]]
second = [[5.0, 6.0], [7.0, 8.0]]

a = paddle.to_tensor(first)
b = paddle.to_tensor(second)

rows = paddle.concat([a, b], axis=0)
columns = paddle.concat([a, b], axis=1)
stacked = paddle.stack([a, b])
total = paddle.add_n([a, b])
print("concat, axis 0:", rows.tolist())
print("concat, axis 1:", columns.tolist())
print("stack:", stacked.tolist())
print("add_n:", total.tolist())

row = b[0]
stretched = sum([a, row])
print("sum with a single row:", stretched.tolist())
try:
    paddle.add_n([a, row])
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")

integers = b.astype("int64")
refused = (
    lambda: paddle.concat([a, row]),  # two axes and one
    lambda: paddle.concat([a, integers]),  # two dtypes
)
for attempt in refused:
    try:
        attempt()
    except ValueError as error:
        print(f"{type(error).__name__}: {str(error).splitlines()[0].split(' (at ')[0]}")
appended = paddle.concat([a, integers[0][None].astype(a.dtype)])
