"""The layer's hook is called `register_forward_post_hook`; the tensor's has the same name as in
PyTorch.

--- zh ---

层上的 hook 叫 `register_forward_post_hook`，张量上的和 PyTorch 同名。
"""

import paddle
from paddle import nn

samples = [[2.0, -3.0]]
first = [[0.5, -2.0, 4.0], [-1.5, 3.0, 2.0]]  # inputs by outputs
last = [[3.0], [-4.0], [0.5]]
factor = 0.25

model = nn.Sequential(nn.Linear(2, 3, bias_attr=False), nn.ReLU(), nn.Linear(3, 1, bias_attr=False))
model.set_state_dict({"0.weight": paddle.to_tensor(first), "2.weight": paddle.to_tensor(last)})
x = paddle.to_tensor(samples)
seen = {}


def scale(gradient: paddle.Tensor) -> paddle.Tensor:
    seen["gradient"] = gradient.clone()
    return gradient * factor  # return None to leave it as it is


def capture(layer: nn.Layer, inputs: tuple, output: paddle.Tensor) -> None:
    seen["activation"] = output.detach().clone()
    output.register_hook(scale)


handle = model[1].register_forward_post_hook(capture)
(scaled,) = paddle.grad(model(x).sum(), model[0].weight)
print("activation:", seen["activation"].tolist())
print("its gradient:", seen["gradient"].tolist())
print("first layer's gradient, hooked:", scaled.tolist())

# Without a graph there is no gradient to hook.
with paddle.no_grad():
    try:
        model(x)
    except RuntimeError as error:
        print(f"{type(error).__name__}: {error}")

handle.remove()
(plain,) = paddle.grad(model(x).sum(), model[0].weight)
print("first layer's gradient, hook removed:", plain.tolist())
