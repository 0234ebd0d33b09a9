"""Stacking holds a copy of every tensor at once. For a long list of large ones, `sum` needs less memory.

--- zh ---

堆叠会同时保存所有张量的副本。张量又多又大时，用 `sum` 更省内存。
"""

import torch

first = [[1.0, 2.0], [3.0, 4.0]]
second = [[5.0, 6.0], [7.0, 8.0]]

device = "cuda" if torch.cuda.is_available() else "cpu"
a = torch.tensor(first, device=device)
b = torch.tensor(second, device=device)

rows = torch.cat([a, b], dim=0)
columns = torch.cat([a, b], dim=1)
stacked = torch.stack([a, b])
total = stacked.sum(dim=0)
print("cat, axis 0:", rows.tolist())
print("cat, axis 1:", columns.tolist())
print("stack:", stacked.tolist())
print("total:", total.tolist())

row = b[0]
stretched = sum([a, row])
print("sum with a single row:", stretched.tolist())
try:
    torch.stack([a, row])
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
