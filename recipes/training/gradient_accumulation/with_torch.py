"""`backward()` adds to `.grad`, so accumulating is only a matter of zeroing less often. Call it for each batch:
summing the losses first would keep every batch's activations in memory.

--- zh ---

`backward()` 本来就是往 `.grad` 上累加，所以只要少清零几次就行。每个 batch 都要调用它：先把 loss 加起来再反向传播，
所有 batch 的激活值都会留在显存里。
"""

from itertools import islice

import torch
from torch.utils.data import DataLoader, TensorDataset

start = [0.5, -0.3, 0.2]
targets = [4.0, -3.0, 5.0, 2.0, -6.0, 3.0, 0.5, -0.4, 0.3]
max_norm = 2.0

device = "cuda" if torch.cuda.is_available() else "cpu"
inputs = torch.arange(27.0, device=device).sin().reshape(9, 3)
dataset = TensorDataset(inputs, torch.tensor(targets, device=device))


def train_one_epoch(batch_size: int, group_size: int, by_samples: bool = True) -> torch.Tensor:
    weight = torch.tensor(start, device=device, requires_grad=True)
    optimizer = torch.optim.SGD([weight], lr=0.1)
    batches = iter(DataLoader(dataset, batch_size))
    while group := list(islice(batches, group_size)):
        samples = sum(len(y) for _, y in group)
        optimizer.zero_grad()
        for x, y in group:
            share = len(y) / samples if by_samples else 1 / group_size
            loss = torch.nn.functional.mse_loss(x @ weight, y)
            (share * loss).backward()
        torch.nn.utils.clip_grad_norm_([weight], max_norm)
        optimizer.step()
    return weight.detach().cpu()


big = train_one_epoch(batch_size=6, group_size=1)
print("batches of 6:      ", big.numpy().round(4))
accumulated = train_one_epoch(batch_size=2, group_size=3)
print("3 batches of 2:    ", accumulated.numpy().round(4))
divided = train_one_epoch(batch_size=2, group_size=3, by_samples=False)
print("loss / group_size: ", divided.numpy().round(4))
