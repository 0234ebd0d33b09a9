"""Override `train`, so that the freeze survives every later call. `eval()` alone is half a freeze too:
gamma and beta still get gradients.

--- zh ---

重写 `train`，之后无论调用多少次都不会解冻。只调 `eval()` 同样只冻结了一半：gamma 和 beta 仍然有梯度。
"""

import torch
from torch import nn

batch = [[9.0], [11.0]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(batch, device=device)


def new_model(kind: type[nn.Sequential] = nn.Sequential) -> nn.Sequential:
    return kind(nn.BatchNorm1d(1), nn.Linear(1, 1)).to(device)


def report(label: str, norm: nn.BatchNorm1d) -> tuple[float, bool]:
    mean, learns = norm.running_mean.item(), norm.weight.grad is not None
    print(f"{label}: mean {mean:.2f}, gamma has a gradient: {learns}")
    return mean, learns


model = new_model().requires_grad_(False)
with torch.no_grad():
    model(x)
no_gradients = report("requires_grad_(False) and no_grad", model[0])

model = new_model()
model[0].eval()
model(x).sum().backward()
eval_only = report("eval() alone", model[0])

model = new_model()
model[0].requires_grad_(False).eval()
model.train()  # as at the start of each epoch
model(x).sum().backward()
undone = report("both, then train()", model[0])


class FrozenNorms(nn.Sequential):
    def train(self, mode: bool = True) -> nn.Module:
        super().train(mode)
        for module in self.modules():
            if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d | nn.BatchNorm3d):
                module.requires_grad_(False).eval()
        return self


model = new_model(FrozenNorms)
model.train()
model(x).sum().backward()
frozen = report("train() overridden", model[0])
head_gradient = model[1].weight.grad
print(f"the head still learns: its gradient is {head_gradient.item():.2f}")
