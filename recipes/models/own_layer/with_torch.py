"""Wrap the starting value in `nn.Parameter`, and assign that to an attribute. Move the whole model afterwards: a `to` on the parameter
itself returns a plain tensor when it has something to convert.

--- zh ---

把初始值包进 `nn.Parameter`，再赋给一个属性。设备和 dtype 留到之后对整个模型转换：直接对参数调用 `to`，只要真的发生了转换，返回的就是普通张量。
"""

import math

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

samples = [[1.0, 2.0, 0.0], [-1.0, 0.5, 3.0]]


class Cosine(nn.Module):
    """Logits that are a learned scale times the cosine between the input and each class's vector."""

    def __init__(self, width: int, classes: int, scale: float = 10.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(nn.init.xavier_uniform_(torch.empty(width, classes)))
        self.log_scale = nn.Parameter(torch.tensor(math.log(scale)))

    def forward(self, x: Tensor) -> Tensor:
        return self.log_scale.exp() * normalize(x, dim=-1) @ normalize(self.weight, dim=0)


torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.Sequential(nn.Linear(3, 4), Cosine(4, classes=2)).to(device)
x, y = torch.tensor(samples, device=device), torch.tensor([0, 1], device=device)
before = [parameter.detach().clone() for parameter in model[1].parameters()]
cross_entropy(model(x), y).backward()
torch.optim.SGD(model.parameters(), lr=0.1).step()
after = list(model[1].parameters())
print("saved:", list(model.state_dict()))
print("trained:", [not torch.equal(*pair) for pair in zip(before, after, strict=True)])

wrong = nn.Module()
wrong.plain = torch.ones(2, requires_grad=True)
wrong.scaled = nn.Parameter(torch.ones(2)) * 0.1
wrong.converted = nn.Parameter(torch.ones(2)).to(torch.float64)
found, saved = len(list(wrong.parameters())), len(wrong.state_dict())
print("parameters among the plain tensors:", found)
print("saved among them:", saved)
