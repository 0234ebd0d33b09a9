"""A layer made with `use_global_stats=True` uses its stored statistics in either mode. In a model that
you did not build, call `eval()` on the BatchNorm layers after every `train()`.

--- zh ---

构造时传入 `use_global_stats=True`，该层在两种模式下都使用保存的统计量。如果模型不是自己搭的，就在每次 `train()`
之后对 BN 层再调一次 `eval()`。
"""

import paddle
from paddle import nn

batch = [[9.0], [11.0]]

x = paddle.to_tensor(batch)


def stop_gradients(layer: nn.Layer) -> None:
    for parameter in layer.parameters():
        parameter.stop_gradient = True


def report(label: str, norm: nn.BatchNorm1D) -> tuple[float, bool]:
    mean, learns = norm._mean.item(), norm.weight.grad is not None
    print(f"{label}: mean {mean:.2f}, gamma has a gradient: {learns}")
    return mean, learns


model = nn.Sequential(nn.BatchNorm1D(1), nn.Linear(1, 1))
stop_gradients(model)
with paddle.no_grad():
    model(x)
no_gradients = report("stop_gradient and no_grad", model[0])

model = nn.Sequential(nn.BatchNorm1D(1), nn.Linear(1, 1))
model[0].eval()
model(x).sum().backward()
eval_only = report("eval() alone", model[0])

model = nn.Sequential(nn.BatchNorm1D(1), nn.Linear(1, 1))
stop_gradients(model[0])
model[0].eval()
model.train()  # as at the start of each epoch
model(x).sum().backward()
undone = report("both, then train()", model[0])

model = nn.Sequential(nn.BatchNorm1D(1, use_global_stats=True), nn.Linear(1, 1))
stop_gradients(model[0])
model.train()
model(x).sum().backward()
frozen = report("stop_gradient and use_global_stats", model[0])
head_gradient = model[1].weight.grad
print(f"the head still learns: its gradient is {head_gradient.item():.2f}")
