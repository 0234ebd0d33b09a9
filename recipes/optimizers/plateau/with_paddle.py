"""The class is `ReduceOnPlateau`, and it counts as PyTorch's does.

--- zh ---

类名是 `ReduceOnPlateau`，计数方式和 PyTorch 相同。
"""

import paddle
from paddle.optimizer.lr import ReduceOnPlateau

losses = [0.9, 0.7, 0.72, 0.71, 0.73, 0.74, 0.75, 0.76]
accuracies = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.92, 0.94]
rate = 0.4
patience = 2

weight = paddle.create_parameter([3], "float32")


def rates(metrics: list[float], **options: str) -> list[float]:
    scheduler = ReduceOnPlateau(rate, factor=0.5, patience=patience, **options)
    optimizer = paddle.optimizer.SGD(scheduler, parameters=[weight])
    history = []
    for metric in metrics:  # train and validate, then:
        scheduler.step(metric)
        history.append(optimizer.get_lr())
    return history


stalled = rates(losses)
print("a stalled loss:", stalled)

wrong_way = rates(accuracies)
print("a rising accuracy:", wrong_way)
right_way = rates(accuracies, mode="max")
print('with mode="max":', right_way)

try:
    ReduceOnPlateau(rate).step()
except TypeError as error:
    print(f"{type(error).__name__}: {error}")

try:
    paddle.optimizer.SGD(ReduceOnPlateau(rate), parameters=[weight]).set_lr(rate)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
