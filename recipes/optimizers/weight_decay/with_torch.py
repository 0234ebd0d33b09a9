"""The class decides: `Adam`, `SGD` and `RMSprop` penalize, and `AdamW` decouples. `AdamW` decays even if you
never ask it to.

--- zh ---

由优化器的类决定：`Adam`、`SGD` 和 `RMSprop` 做 L2 正则，`AdamW` 做解耦衰减。即使不传衰减系数，`AdamW` 也会衰减。
"""

import torch
from torch.optim import Adam, AdamW

start = [4.0, 3.0, -2.0]
gradient = [-1.5, -0.5, 0.0]  # of the data's loss, which does not depend on the last weight
rate = 0.1
decay = 0.25

device = "cuda" if torch.cuda.is_available() else "cpu"


def train(
    label: str, kind: type[torch.optim.Optimizer], l2: float = 0, **options: float
) -> list[float]:
    weight = torch.tensor(start, device=device, requires_grad=True)
    optimizer = kind([weight], lr=rate, **options)
    for _ in range(3):
        optimizer.zero_grad()
        loss = weight @ torch.tensor(gradient, device=device) + l2 * weight.square().sum()
        loss.backward()
        optimizer.step()
    print(f"{label:26}", weight.numpy(force=True).round(4))
    return weight.tolist()


penalized = train("Adam(weight_decay=decay)", Adam, weight_decay=decay)
in_loss = train("decay / 2 in the loss", Adam, l2=decay / 2)
doubled = train("decay in the loss", Adam, l2=decay)  # twice as strong
decoupled = train("AdamW(weight_decay=decay)", AdamW, weight_decay=decay)
default = train("AdamW()", AdamW)
