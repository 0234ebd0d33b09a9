"""`not_to_static` stands here for any code that is not converted. A variable set in one branch is
only warned about, and comes back as an object that is no tensor. Appending to a list in a loop works.

--- zh ---

这里用 `not_to_static` 代表一切没有被转换的代码。只在一个分支里赋值的变量只会触发警告，返回的却是一个不是张量
的对象。在循环里往列表追加是可以的。
"""

import paddle
from paddle.static import InputSpec

rows = [[2.0, -3.0, 0.5], [4.0, -5.0, 1.75]]

x = paddle.to_tensor(rows)
to_static = paddle.jit.to_static(full_graph=True, input_spec=[InputSpec([None, 3])])


def is_positive(x: paddle.Tensor) -> paddle.Tensor:
    return x.sum() > 0


@paddle.jit.not_to_static
def unconverted(x: paddle.Tensor) -> paddle.Tensor:
    return x * 2 if is_positive(x) else x - 1


@to_static
def calls_unconverted(x: paddle.Tensor) -> paddle.Tensor:
    return unconverted(x)


@to_static
def one_branch(x: paddle.Tensor) -> paddle.Tensor:
    if is_positive(x):
        y = x * 2
    return y


eager = [unconverted(x), unconverted(-x)]
print("eagerly it works:", [result[0].tolist() for result in eager])
try:
    calls_unconverted(x)
except TypeError as error:
    message = str(error).rpartition("TypeError: ")[2]  # what follows the traceback
    print(f"{type(error).__name__}: {message.splitlines()[0]}")
print("set in one branch:", type(one_branch(x)).__name__)


@to_static
def branch(x: paddle.Tensor) -> paddle.Tensor:
    return x * 2 if is_positive(x) else x - 1


@to_static
def running_total(x: paddle.Tensor) -> paddle.Tensor:
    total, totals = paddle.zeros([3]), []
    for row in x:
        total = total + row
        totals.append(total)
    return paddle.stack(totals)


positive, negative, totals = branch(x), branch(-x), running_total(x)
print("positive:", positive.tolist())
print("negative:", negative.tolist())
print("running total:", totals.tolist())
