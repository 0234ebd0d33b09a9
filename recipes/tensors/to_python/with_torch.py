"""Neither call needs `detach` or `cpu` first, unlike [`numpy`](tensors/to_numpy).

--- zh ---

和 [`numpy`](tensors/to_numpy) 不同，这两个方法都不需要先调用 `detach` 或 `cpu`。
"""

import torch

values = [[1.0, 2.0], [3.0, 4.0]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(values, device=device, requires_grad=True)

print("needs gradients:", x.requires_grad)
total = x.sum().item()
count = (x > 1).sum().item()
nested = x.tolist()
print("sum:", total, "count:", count, "list:", nested)

try:
    x.item()
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")

single = torch.tensor([0.1], device=device)
tenth = single.item()
print("item of shape [1]:", tenth)
print("float of shape [1]:", float(single))
