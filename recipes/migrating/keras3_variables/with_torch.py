"""`requires_grad=True` is not enough; only an `nn.Parameter` is registered. You get an error only if
the module has no other parameter.

--- zh ---

只设 `requires_grad=True` 是不够的，只有 `nn.Parameter` 才会被注册。只有当模块里没有任何其他参数时才会报错。
"""

import torch
from torch import nn

values = [3.0, 4.0, 11.0]

device = "cuda" if torch.cuda.is_available() else "cpu"


class Scales(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.untracked = torch.tensor(2.0, device=device, requires_grad=True)
        self.tracked = nn.Parameter(torch.tensor(2.0, device=device))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x * self.untracked * self.tracked


layer = Scales()
optimizer = torch.optim.SGD(layer.parameters(), lr=0.1)
layer(torch.tensor(values, device=device)).mean().backward()
optimizer.step()

untracked, tracked = layer.untracked.item(), layer.tracked.item()
print(f"trainable: {len(list(layer.parameters()))}, saved: {len(layer.state_dict())}")
print(f"after one step: untracked {untracked:.2f}, tracked {tracked:.2f}")
print(f"the untracked gradient: {layer.untracked.grad:.2f}")

del layer.tracked
try:
    torch.optim.SGD(layer.parameters())
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
