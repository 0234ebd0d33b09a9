"""The cosine is computed from the optimizer's current rate, so a resumed run needs both states.

--- zh ---

余弦是由优化器当前的学习率递推出来的，所以续训时两份状态都要恢复。
"""

import torch
from torch.optim.lr_scheduler import CosineAnnealingLR, LRScheduler, OneCycleLR

rate = 0.4
epochs = 3
batches = 4

device = "cuda" if torch.cuda.is_available() else "cpu"
weight = torch.zeros(2, device=device, requires_grad=True)
total = epochs * batches


def sgd() -> torch.optim.SGD:
    return torch.optim.SGD([weight], lr=rate)


def train(scheduler: LRScheduler, steps: int = total, every: int = 1) -> list[float]:
    rates = []
    for step in range(1, steps + 1):
        rates.append(round(scheduler.optimizer.param_groups[0]["lr"], 3))
        scheduler.optimizer.step()
        if step % every == 0:
            scheduler.step()
    return rates


right = train(CosineAnnealingLR(sgd(), T_max=total))
print("in batches, every batch:", right)
hasty = train(CosineAnnealingLR(sgd(), T_max=epochs))
print("in epochs, every batch: ", hasty)
slow = train(CosineAnnealingLR(sgd(), T_max=total), every=batches)
print("in batches, every epoch:", slow)

try:
    train(OneCycleLR(sgd(), rate, total_steps=batches))  # the length of one epoch only
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

# Stop after one epoch, and resume.
stopped = CosineAnnealingLR(sgd(), total)
train(stopped, batches)
try:
    CosineAnnealingLR(sgd(), total, last_epoch=batches)
except KeyError as error:
    print(f"{type(error).__name__}: {error}")

scheduler = CosineAnnealingLR(sgd(), total)
scheduler.optimizer.load_state_dict(stopped.optimizer.state_dict())
scheduler.load_state_dict(stopped.state_dict())
resumed = train(scheduler, total - batches)
print("resumed:", resumed)
