"""`train()` and `eval()` set `training` on a module and all its children. `F.dropout` does not see
it: pass `training=self.training`, or it drops in eval too.

--- zh ---

`train()` 和 `eval()` 会设置模块及其所有子模块的 `training`。`F.dropout` 看不到这个标志，必须传入 `training=self.training`，否则 eval 时它照样丢弃。
"""

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.linspace(-4, -1, 64, device=device).reshape(16, 4)

tried = [nn.Linear(4, 4), nn.LayerNorm(4), nn.Dropout(), nn.BatchNorm1d(4), nn.RReLU()]
differs = {}
for layer in tried:
    layer.to(device)
    name = type(layer).__name__
    differs[name] = not torch.allclose(layer.train()(x), layer.eval()(x))
    print(f"{name} depends on the mode: {differs[name]}")


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.head = nn.Linear(4, 1)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.head(F.dropout(x, training=self.training))


model = Net().to(device)
noisy = model(x)  # a new model is in train mode
print("repeatable without eval():", bool(torch.allclose(noisy, model(x))))

model.eval()
with torch.no_grad():
    predicted = model(x)
recorded = predicted.requires_grad
print("repeatable after eval():", bool(torch.allclose(predicted, model(x))))
print("recorded under no_grad:", recorded)

model(x).sum().backward()
gradient = model.head.weight.grad
print("gradient in eval:", gradient.cpu().numpy().ravel().round(2))

functional_drops = not torch.allclose(F.dropout(x), x)
print("F.dropout without the argument still drops:", functional_drops)
