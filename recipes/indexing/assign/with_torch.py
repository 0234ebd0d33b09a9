"""With a list or a mask as the index, the value must also have the tensor's dtype. `index_add_` accumulates.

--- zh ---

用列表或掩码做下标时，值的 dtype 还必须和张量一致。需要累加就用 `index_add_`。
"""

import torch

values = [[2.0, 3.0], [4.0, 5.0], [6.0, 7.0]]
rows = [0, 2]
ids, amounts = [0, 2, 2], [20.0, 30.0, 40.0]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(values, device=device)

x[rows][:, 1] = 9.0  # x[rows] is a copy
chained = x.tolist()
print("two pairs of brackets:", chained)
x[rows, 1] = 9.0
print("one pair:", x.tolist())

# The value has to fit the part that is selected.
new = torch.tensor([[10.0, 11.0], [12.0, 13.0], [14.0, 15.0]], dtype=torch.float64, device=device)
try:
    x[0] = new[:, 0]
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    x[rows] = new.to(x.dtype)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    x[rows] = new[rows]
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
replaced = x.clone()
replaced[rows] = new[rows].to(x.dtype)
print("rows replaced:", replaced.tolist())

index, added = torch.tensor(ids, device=device), torch.tensor(amounts, device=device)
lossy = torch.zeros(3, device=device)
lossy[index] += added
print("+= with a repeated index:", lossy.tolist())
totals = torch.zeros(3, device=device).index_add_(0, index, added)
print("index_add_:", totals.tolist())
