"""The names are TensorFlow's: `concat`, `stack` and `add_n`.

--- zh ---

函数名和 TensorFlow 一致：`concat`、`stack` 和 `add_n`。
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
