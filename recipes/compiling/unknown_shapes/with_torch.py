"""The example has 2 rows and the real batch has 4, so a trace that used `len` doubles the mean, and
one that used NumPy returns the example's. `torch.export` catches the first of these. PyTorch 2.16
has no `torch.jit.trace`, so only the exports run there.

--- zh ---

示例输入有 2 行，实际的 batch 有 4 行，所以用了 `len` 的 trace 算出的均值大了一倍，用了 NumPy 的 trace 返回的
则是示例输入的均值。前一种错误 `torch.export` 能够发现。PyTorch 2.16 已经没有 `torch.jit.trace`，
在该版本上只运行导出的部分。
"""

import torch

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0], [6.0, 9.0, 8.0], [2.0, 3.0, 5.0]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(rows, device=device)
example = (x[:2],)
free_batch = ({0: torch.export.Dim("batch")},)


class WithLen(torch.nn.Module):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x.sum(0) / len(x)


class WithNumPy(torch.nn.Module):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.tensor(x.cpu().numpy().mean(0))


class WithShape(torch.nn.Module):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x.sum(0) / x.shape[0]


has_trace = hasattr(torch.jit, "trace")  # PyTorch 2.16 does not
if has_trace:
    wrong = torch.jit.trace(WithLen(), example)(x)
    print("traced with len:", wrong.tolist())
    constant = torch.jit.trace(WithNumPy(), example)(x)
    print("traced with NumPy:", constant.tolist())

try:
    torch.export.export(WithLen(), example, dynamic_shapes=free_batch)
except RuntimeError as error:
    print(f"{type(error).__name__}: {' '.join(map(str.strip, str(error).splitlines()[:2]))}")

mean = torch.export.export(WithShape(), example, dynamic_shapes=free_batch).module()(x)
print("mean:", mean.tolist())
