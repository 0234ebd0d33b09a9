"""The hook runs when the layer is called. `MultiheadAttention` reads the weights of its `out_proj` without calling it, so hook the attention
itself, which returns a tuple.

--- zh ---

层被调用时 hook 才会执行。`MultiheadAttention` 只读取 `out_proj` 的权重而不调用它，所以 hook 要挂在注意力层本身上，它返回的是元组。
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import torch
from torch import nn

sample = [[1.0]]
keep = [1.0, 0.0, 1.0]


@contextmanager
def edited(layer: nn.Module, change: Callable) -> Iterator[None]:
    """Inside the block the layer gives `change(output)`. A tuple must come back as a tuple."""
    handle = layer.register_forward_hook(lambda layer, inputs, output: change(output))
    try:
        yield
    finally:
        handle.remove()


device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.Sequential(nn.Linear(1, 3, bias=False), nn.ReLU(), nn.Linear(3, 1, bias=False))
first, last = torch.tensor([[1.0], [2.0], [3.0]]), torch.tensor([[1.0, 10.0, 100.0]])
model.load_state_dict({"0.weight": first, "2.weight": last})
model.to(device)
x, mask = torch.tensor(sample, device=device), torch.tensor(keep, device=device)

with edited(model[1], lambda output: output * mask):
    ablated = model(x)
gradient = torch.autograd.grad(ablated, model[0].weight)[0].flatten()
print("with the mask:", ablated.item(), "first layer's gradient:", gradient.tolist())

other = model[:2](2 * x)
with edited(model[1], lambda output: other):
    patched = model(x)
plain = model(x)
print("with another input's activation:", patched.item(), "afterwards:", plain.item())
