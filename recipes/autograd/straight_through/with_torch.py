"""Through a plain `round` the gradient is zero, and nothing is raised.

--- zh ---

直接经过 `round` 时梯度是零，而且不报错。
"""

import torch

values = [-0.75, 1.25, 400.0]


def straight_through(x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
    """The value of `y`, with its gradient handed to `x`, which is finite and has its shape."""
    return y.detach() + (x - x.detach())


device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(values, device=device, requires_grad=True)

plain = x.round().square().sum()
(blocked,) = torch.autograd.grad(plain, x)
print("gradient through round:", blocked.tolist())

rounded = straight_through(x, x.round())
straight = rounded.square().sum()
(passed,) = torch.autograd.grad(straight, x)
print("straight through:", rounded.tolist(), "gradient:", passed.tolist())
print("the loss is the same:", plain.item(), straight.item())
