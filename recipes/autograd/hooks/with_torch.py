"""Find a layer by name with `model.get_submodule`. Hooks run when you call `model(x)`, but a
module's own hooks are skipped if you call its `forward` directly.

--- zh ---

可以用 `model.get_submodule` 按名字找到某一层。调用 `model(x)` 时 hook 才会执行；
直接调用某个模块的 `forward` 会跳过它自己的 hook。
"""

import torch
from torch import nn

samples = [[2.0, -3.0]]
first = [[0.5, -2.0, 4.0], [-1.5, 3.0, 2.0]]  # inputs by outputs
last = [[3.0], [-4.0], [0.5]]
factor = 0.25

device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.Sequential(nn.Linear(2, 3, bias=False), nn.ReLU(), nn.Linear(3, 1, bias=False))
model.load_state_dict({"0.weight": torch.tensor(first).T, "2.weight": torch.tensor(last).T})
model.to(device)
x = torch.tensor(samples, device=device)
seen = {}


def scale(gradient: torch.Tensor) -> torch.Tensor:
    seen["gradient"] = gradient
    return gradient * factor  # return None to leave it as it is


def capture(layer: nn.Module, inputs: tuple, output: torch.Tensor) -> None:
    seen["activation"] = output.detach().clone()
    output.register_hook(scale)


handle = model[1].register_forward_hook(capture)
(scaled,) = torch.autograd.grad(model(x).sum(), model[0].weight)
print("activation:", seen["activation"].tolist())
print("its gradient:", seen["gradient"].tolist())
print("first layer's gradient, hooked:", scaled.tolist())

# Without a graph there is no gradient to hook.
with torch.no_grad():
    try:
        model(x)
    except RuntimeError as error:
        print(f"{type(error).__name__}: {error}")

handle.remove()
(plain,) = torch.autograd.grad(model(x).sum(), model[0].weight)
print("first layer's gradient, hook removed:", plain.tolist())
