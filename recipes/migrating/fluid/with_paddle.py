"""The port follows the original line by line. `param_attr` is now `weight_attr`.

--- zh ---

迁移后的程序与原来逐行对应，其中 `param_attr` 改名为 `weight_attr`。
"""

from importlib import import_module

import numpy as np
import paddle
from paddle import base, static

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]
targets = [[2.0], [5.0]]

for attempt in (
    lambda: import_module("paddle.fluid"),
    lambda: paddle.fluid,
    # With fluid renamed to base:
    lambda: base.layers.data,
    lambda: base.layers.fc,
    lambda: base.optimizer,
    lambda: base.dygraph.to_variable,
    # With the right name, in the wrong mode:
    lambda: static.data("x", shape=[None, 3]),
):
    try:
        attempt()
    except (ImportError, AttributeError, AssertionError) as error:
        print(f"{type(error).__name__}: {error}")

paddle.enable_static()
x = static.data("x", shape=[None, 3])
y = static.data("y", shape=[None, 1])
output = static.nn.fc(x, 1, weight_attr=paddle.nn.initializer.Constant(0.5))
loss = paddle.nn.functional.mse_loss(output, y)
paddle.optimizer.SGD(0.01).minimize(loss)

executor = static.Executor()
executor.run(static.default_startup_program())
feed = {"x": np.array(rows, "float32"), "y": np.array(targets, "float32")}
losses = [executor.run(feed=feed, fetch_list=[loss])[0].item() for _ in range(3)]
print("losses:", np.round(losses, 4))
