"""The original. `layers.data` adds the batch axis by itself.

--- zh ---

这是原始程序。`layers.data` 会自动加上 batch 维。
"""

import numpy as np
import paddle.fluid as fluid

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]
targets = [[2.0], [5.0]]

x = fluid.layers.data("x", shape=[3])
y = fluid.layers.data("y", shape=[1])
output = fluid.layers.fc(x, 1, param_attr=fluid.initializer.Constant(0.5))
loss = fluid.layers.reduce_mean(fluid.layers.square_error_cost(output, y))
fluid.optimizer.SGD(0.01).minimize(loss)

executor = fluid.Executor(fluid.CPUPlace())
executor.run(fluid.default_startup_program())
feed = {"x": np.array(rows, "float32"), "y": np.array(targets, "float32")}
losses = [executor.run(feed=feed, fetch_list=[loss])[0].item() for _ in range(3)]
print("losses:", np.round(losses, 4))
