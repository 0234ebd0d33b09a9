"""Prefer `torch.tensor`. The capitalised `torch.Tensor` acts like `torch.FloatTensor`: it ignores the
type of your data, and for a shape it returns uninitialised memory.

A list of NumPy arrays converts, but slowly and with a warning. Join them with `np.stack` first.

--- zh ---

优先用 `torch.tensor`。首字母大写的 `torch.Tensor` 相当于 `torch.FloatTensor`：它不看数据本身的类型，
传入形状时返回的是未初始化的内存。

由 NumPy 数组组成的列表也能转换，但很慢，还会有警告。先用 `np.stack` 合成一个数组。
"""

import numpy as np
import torch

rows = [[1, 2, 3], [4, 5, 6]]
uneven = [[1, 2], [3]]

device = "cuda" if torch.cuda.is_available() else "cpu"
inferred = torch.tensor(rows, device=device)
mixed = torch.tensor([1, 2.5], device=device)
chosen = torch.tensor(rows, dtype=torch.float64, device=device)
print("integers:", inferred.tolist(), inferred.dtype)
print("one float among them:", mixed.tolist(), mixed.dtype)
print("chosen dtype:", chosen.tolist(), chosen.dtype)

# Typed constructors: a list is data, but a bare integer is a shape.
typed = torch.FloatTensor(rows)
sized = torch.FloatTensor(3)
scalar = torch.tensor(3.0)
print("FloatTensor(rows):", typed.tolist(), typed.dtype)
print("Tensor(rows):", torch.Tensor(rows).dtype)
print("FloatTensor(3) has shape", tuple(sized.shape))
print("tensor(3.0) has shape", tuple(scalar.shape), "and value", scalar.item())

try:
    torch.tensor(uneven)  # rows must be equally long
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

arrays = [np.array(row) for row in rows]
slow = torch.tensor(arrays, device=device)  # reads them number by number
stacked = torch.tensor(np.stack(arrays), device=device)
print("from a list of arrays:", slow.tolist(), "stacked first:", stacked.tolist())
