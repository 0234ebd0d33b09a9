"""`fluid.layers.data` does not check what is fed, so the error comes from the multiplication inside
`fc`, whose weight was given 128 rows. `append_batch_size=False` takes the shape as written.
`fluid.data` always does, and checks the feed. The warning about EOF only announces the error after it.

--- zh ---

`fluid.layers.data` 不检查喂进来的数据，所以报错的是 `fc` 里的矩阵乘法：它的权重被建成了 128 行。加上
`append_batch_size=False`，形状就照原样使用。`fluid.data` 从不自动加维，而且会检查喂入的数据。
关于 EOF 的警告只是预告后面的异常。
"""

from typing import Any, Callable

import numpy as np
import paddle.fluid as fluid

exe = fluid.Executor(fluid.CPUPlace())


def attempt(declare: Callable, shape: list, rows: int, **options: Any) -> tuple:
    """Declare an input, feed it that many rows of 4, and return the output's shape."""
    main, startup = fluid.Program(), fluid.Program()
    with fluid.program_guard(main, startup):
        x = declare("x", shape, dtype="float32", **options)
        y = fluid.layers.fc(x, 2)
    print(f"  {shape} is declared as {x.shape}; feeding {rows} rows")
    exe.run(startup)
    return exe.run(main, {"x": np.ones((rows, 4), "float32")}, [y])[0].shape


print("fluid.layers.data:")
try:
    attempt(fluid.layers.data, [32, 4], rows=32)
except fluid.core.EnforceNotMet as error:
    print(str(error).split("Summary:")[1].strip("-\n").splitlines()[0])
per_sample = attempt(fluid.layers.data, [4], rows=5)

print("with append_batch_size=False:")
full = attempt(fluid.layers.data, [32, 4], rows=32, append_batch_size=False)

print("fluid.data:")
try:
    attempt(fluid.data, [32, 4], rows=5)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
short = attempt(fluid.data, [None, 4], rows=5)
print("outputs:", per_sample, full, short)
