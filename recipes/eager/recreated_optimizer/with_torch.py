"""To change the rate by hand, set `lr` in each of `optimizer.param_groups`.

--- zh ---

想手动改学习率，修改 `optimizer.param_groups` 里每一组的 `lr`。
"""

from collections.abc import Callable
from functools import partial

import torch

target = [1.23, -0.57]
steps = 200

device = "cuda" if torch.cuda.is_available() else "cpu"
optimizers = {
    "SGD": partial(torch.optim.SGD, lr=0.01),
    "Momentum": partial(torch.optim.SGD, lr=0.01, momentum=0.9),
    "Adam": partial(torch.optim.Adam, lr=0.1),
}


def train(make_optimizer: Callable, rebuild: bool) -> tuple[list[float], list[float]]:
    weight = torch.zeros(len(target), device=device, requires_grad=True)
    goal = torch.tensor(target, device=device)
    optimizer = make_optimizer([weight])
    losses = []
    for _ in range(steps):
        if rebuild:  # the mistake
            optimizer = make_optimizer([weight])
        loss = (weight - goal).square().mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses, weight.tolist()


kept = {name: train(make, rebuild=False) for name, make in optimizers.items()}
rebuilt = {name: train(make, rebuild=True) for name, make in optimizers.items()}
for name in optimizers:
    for how, (losses, weight) in {"kept": kept[name], "rebuilt": rebuilt[name]}.items():
        reached = [round(value, 2) for value in weight]
        print(f"{name:8}  {how:7}  final loss {losses[-1]:.1e}  weight {reached}")
