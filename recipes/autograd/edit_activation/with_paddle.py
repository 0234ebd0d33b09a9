"""The hook that sees the output is the one that `register_forward_post_hook` adds.

--- zh ---

能拿到输出的是用 `register_forward_post_hook` 注册的 hook。
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import paddle
from paddle import nn

sample = [[1.0]]
keep = [1.0, 0.0, 1.0]


@contextmanager
def edited(layer: nn.Layer, change: Callable) -> Iterator[None]:
    """Inside the block the layer gives `change(output)`. A tuple must come back as a tuple."""
    handle = layer.register_forward_post_hook(lambda layer, inputs, output: change(output))
    try:
        yield
    finally:
        handle.remove()


model = nn.Sequential(nn.Linear(1, 3, bias_attr=False), nn.ReLU(), nn.Linear(3, 1, bias_attr=False))
first, last = paddle.to_tensor([[1.0, 2.0, 3.0]]), paddle.to_tensor([[1.0], [10.0], [100.0]])
model.set_state_dict({"0.weight": first, "2.weight": last})
x, mask = paddle.to_tensor(sample), paddle.to_tensor(keep)

with edited(model[1], lambda output: output * mask):
    ablated = model(x)
gradient = paddle.grad(ablated, model[0].weight)[0].flatten()
print("with the mask:", ablated.item(), "first layer's gradient:", gradient.tolist())

other = model[:2](2 * x)
with edited(model[1], lambda output: other):
    patched = model(x)
plain = model(x)
print("with another input's activation:", patched.item(), "afterwards:", plain.item())
