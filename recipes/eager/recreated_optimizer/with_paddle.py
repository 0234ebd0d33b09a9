"""To change the rate by hand, call `optimizer.set_lr`.

--- zh ---

想手动改学习率，调用 `optimizer.set_lr`。
"""

from collections.abc import Callable
from functools import partial

import paddle

target = [1.23, -0.57]
steps = 200

optimizers = {
    "SGD": partial(paddle.optimizer.SGD, 0.01),
    "Momentum": partial(paddle.optimizer.Momentum, 0.01, momentum=0.9),
    "Adam": partial(paddle.optimizer.Adam, 0.1),
}


def train(make_optimizer: Callable, rebuild: bool) -> tuple[list[float], list[float]]:
    zero = paddle.nn.initializer.Constant(0.0)
    weight = paddle.create_parameter([len(target)], "float32", default_initializer=zero)
    goal = paddle.to_tensor(target)
    optimizer = make_optimizer(parameters=[weight])
    losses = []
    for _ in range(steps):
        if rebuild:  # the mistake
            optimizer = make_optimizer(parameters=[weight])
        loss = (weight - goal).square().mean()
        loss.backward()
        optimizer.step()
        optimizer.clear_grad()
        losses.append(loss.item())
    return losses, weight.tolist()


kept = {name: train(make, rebuild=False) for name, make in optimizers.items()}
rebuilt = {name: train(make, rebuild=True) for name, make in optimizers.items()}
for name in optimizers:
    for how, (losses, weight) in {"kept": kept[name], "rebuilt": rebuilt[name]}.items():
        reached = [round(value, 2) for value in weight]
        print(f"{name:8}  {how:7}  final loss {losses[-1]:.1e}  weight {reached}")
