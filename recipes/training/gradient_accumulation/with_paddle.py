"""Gradients add up until `clear_grad()`. The optimizer's `grad_clip` acts in `step()`, and so clips the sum.

--- zh ---

调用 `clear_grad()` 之前梯度会一直累加。优化器的 `grad_clip` 在 `step()` 里生效，所以裁剪的正是累加后的梯度。
"""

from itertools import islice

import paddle
from paddle import nn

start = [0.5, -0.3, 0.2]
targets = [4.0, -3.0, 5.0, 2.0, -6.0, 3.0, 0.5, -0.4, 0.3]
max_norm = 2.0

inputs = paddle.arange(27, dtype="float32").sin().reshape([9, 3])
labels = paddle.to_tensor(targets)


def train_one_epoch(batch_size: int, group_size: int, by_samples: bool = True) -> paddle.Tensor:
    weight = paddle.create_parameter(
        [3], "float32", default_initializer=nn.initializer.Assign(start)
    )
    clip = nn.ClipGradByGlobalNorm(max_norm)
    optimizer = paddle.optimizer.SGD(0.1, parameters=[weight], grad_clip=clip)
    starts = range(0, len(labels), batch_size)
    batches = ((inputs[i : i + batch_size], labels[i : i + batch_size]) for i in starts)
    while group := list(islice(batches, group_size)):
        samples = sum(len(y) for _, y in group)
        optimizer.clear_grad()
        for x, y in group:
            share = len(y) / samples if by_samples else 1 / group_size
            loss = nn.functional.mse_loss(x @ weight, y)
            (share * loss).backward()
        optimizer.step()
    return weight.detach()


big = train_one_epoch(batch_size=6, group_size=1)
print("batches of 6:      ", big.numpy().round(4))
accumulated = train_one_epoch(batch_size=2, group_size=3)
print("3 batches of 2:    ", accumulated.numpy().round(4))
divided = train_one_epoch(batch_size=2, group_size=3, by_samples=False)
print("loss / group_size: ", divided.numpy().round(4))
