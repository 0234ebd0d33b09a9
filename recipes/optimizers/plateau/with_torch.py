"""`verbose`, which most older examples pass, is gone.

--- zh ---

老教程里常见的 `verbose` 参数已经被移除了。
"""

from typing import Any

import torch
from torch.optim.lr_scheduler import ReduceLROnPlateau

losses = [0.9, 0.7, 0.72, 0.71, 0.73, 0.74, 0.75, 0.76]
accuracies = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.92, 0.94]
rate = 0.4
patience = 2

device = "cuda" if torch.cuda.is_available() else "cpu"
weight = torch.zeros(3, device=device, requires_grad=True)


def rates(metrics: list[float], **options: Any) -> list[float]:
    optimizer = torch.optim.SGD([weight], lr=rate)
    scheduler = ReduceLROnPlateau(optimizer, factor=0.5, patience=patience, **options)
    history = []
    for metric in metrics:  # train and validate, then:
        scheduler.step(metric)
        history.append(optimizer.param_groups[0]["lr"])
    return history


stalled = rates(losses)
print("a stalled loss:", stalled)

wrong_way = rates(accuracies)
print("a rising accuracy:", wrong_way)
right_way = rates(accuracies, mode="max")
print('with mode="max":', right_way)

try:
    ReduceLROnPlateau(torch.optim.SGD([weight], lr=rate)).step()
except TypeError as error:
    print(f"{type(error).__name__}: {error}")

try:
    rates(losses, verbose=True)
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
