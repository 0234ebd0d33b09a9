"""As in PyTorch, `F.dropout` needs `training=self.training`. The warning is one that Paddle's
BatchNorm gives in training; nothing is wrong.

--- zh ---

和 PyTorch 一样，`F.dropout` 需要传入 `training=self.training`。输出里的警告是 Paddle 的 BatchNorm 在训练模式下给出的提示，并不是出了问题。
"""

import paddle
import paddle.nn.functional as F
from paddle import nn

paddle.seed(0)
x = paddle.linspace(-4, -1, 64).reshape([16, 4])

differs = {}
for layer in (nn.Linear(4, 4), nn.LayerNorm(4), nn.Dropout(), nn.BatchNorm1D(4), nn.RReLU()):
    in_training = layer(x)
    layer.eval()
    name = type(layer).__name__
    differs[name] = not paddle.allclose(in_training, layer(x))
    print(f"{name} depends on the mode: {differs[name]}")

functional_drops = not paddle.allclose(F.dropout(x), x)
print("F.dropout drops by default:", functional_drops)

model = nn.Sequential(nn.Dropout(), nn.Linear(4, 1))
model.eval()
model(x).sum().backward()
gradient = model[1].weight.grad
print("gradient in eval:", gradient.numpy().ravel().round(2))

with paddle.no_grad():
    recorded = not model(x).stop_gradient
print("recorded under no_grad:", recorded)
