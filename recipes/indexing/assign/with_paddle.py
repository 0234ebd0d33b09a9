"""The same two silent mistakes as in PyTorch. A value of another dtype is cast for you. Note that
`index_add` takes the index before the axis.

--- zh ---

两个不报错的坑和 PyTorch 一样。值的 dtype 不同时会自动转换。注意 `index_add` 的参数是下标在前、轴在后。
"""

import paddle

values = [[2.0, 3.0], [4.0, 5.0], [6.0, 7.0]]
rows = [0, 2]
ids, amounts = [0, 2, 2], [20.0, 30.0, 40.0]


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


x = paddle.to_tensor(values)

x[rows][:, 1] = 9.0  # x[rows] is a copy
chained = x.tolist()
print("two pairs of brackets:", chained)
x[rows, 1] = 9.0
print("one pair:", x.tolist())

# The value has to fit the part that is selected.
new = paddle.to_tensor([[10.0, 11.0], [12.0, 13.0], [14.0, 15.0]], dtype="float64")
try:
    x[0] = new[:, 0]
except ValueError as error:
    report(error)
try:
    x[rows] = new
except ValueError as error:
    report(error)
replaced = x.clone()
replaced[rows] = new[rows]
print("rows replaced:", replaced.tolist())

index, added = paddle.to_tensor(ids), paddle.to_tensor(amounts)
lossy = paddle.zeros([3])
lossy[index] += added
print("+= with a repeated index:", lossy.tolist())
totals = paddle.index_add(paddle.zeros([3]), index, 0, added)
print("index_add:", totals.tolist())
