"""The optimizer holds the scheduler but never steps it: without your call the rate stays where it began. With
`last_epoch`, the cosine goes on from the **initial** rate, so every later one is too high.

--- zh ---

优化器持有调度器，但不会替你调用 step：不自己调，学习率就一直停在初值。传 `last_epoch` 时，余弦会从**初始**学习率接着往下算，
之后的每一步都偏高。
"""

import paddle
from paddle.optimizer.lr import CosineAnnealingDecay, LRScheduler, OneCycleLR

rate = 0.4
epochs = 3
batches = 4

weight = paddle.create_parameter([2], "float32")
total = epochs * batches


def train(scheduler: LRScheduler, steps: int = total, every: int | None = 1) -> list[float]:
    optimizer = paddle.optimizer.SGD(scheduler, parameters=[weight])
    rates = []
    for step in range(1, steps + 1):
        rates.append(round(optimizer.get_lr(), 3))
        optimizer.step()
        if every and step % every == 0:
            scheduler.step()
    return rates


right = train(CosineAnnealingDecay(rate, T_max=total))
print("in batches, every batch:", right)
hasty = train(CosineAnnealingDecay(rate, T_max=epochs))
print("in epochs, every batch: ", hasty)
slow = train(CosineAnnealingDecay(rate, T_max=total), every=batches)
print("in batches, every epoch:", slow)
stuck = train(CosineAnnealingDecay(rate, T_max=total), every=None)
print("never stepped:", stuck)

try:
    train(OneCycleLR(rate, total_steps=batches))  # the length of one epoch only
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

# Stop after one epoch, and resume.
stopped = CosineAnnealingDecay(rate, total)
train(stopped, batches)
too_high = train(CosineAnnealingDecay(rate, total, last_epoch=batches - 1), total - batches)
print("with last_epoch:", too_high)

scheduler = CosineAnnealingDecay(rate, total)
scheduler.set_state_dict(stopped.state_dict())
resumed = train(scheduler, total - batches)
print("resumed:", resumed)
