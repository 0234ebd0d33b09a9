"""Static code called `minimize` once, while building the graph. In dygraph mode that call belongs in
the loop, but the constructor in front of it does not.

--- zh ---

静态图代码只在建图时调用一次 `minimize`。到了动态图，这个调用要放进循环，但它前面的构造函数不能跟着进去。
"""

from functools import partial
from typing import Callable

import numpy as np
import paddle.fluid as fluid

target = [1.23, -0.57]
steps = 200

optimizers = {
    "SGD": partial(fluid.optimizer.SGD, 0.01),
    "Momentum": partial(fluid.optimizer.Momentum, 0.01, momentum=0.9),
    "Adam": partial(fluid.optimizer.Adam, 0.1),
}


def train(make_optimizer: Callable, rebuild: bool) -> tuple:
    zero = fluid.initializer.Constant(0.0)
    weight = fluid.layers.create_parameter([len(target)], "float32", default_initializer=zero)
    goal = fluid.dygraph.to_variable(np.array(target, "float32"))
    optimizer = make_optimizer(parameter_list=[weight])
    losses = []
    for _ in range(steps):
        if rebuild:  # the mistake
            optimizer = make_optimizer(parameter_list=[weight])
        loss = fluid.layers.mse_loss(weight, goal)
        loss.backward()
        optimizer.minimize(loss)
        weight.clear_gradient()
        losses.append(loss.numpy().item())
    return losses, weight.numpy().tolist()


with fluid.dygraph.guard():
    kept = {name: train(make, rebuild=False) for name, make in optimizers.items()}
    rebuilt = {name: train(make, rebuild=True) for name, make in optimizers.items()}
for name in optimizers:
    for how, (losses, weight) in {"kept": kept[name], "rebuilt": rebuilt[name]}.items():
        reached = [round(value, 2) for value in weight]
        print(f"{name:8}  {how:7}  final loss {losses[-1]:.1e}  weight {reached}")
