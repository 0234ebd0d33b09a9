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

tried = [nn.Linear(4, 4), nn.LayerNorm(4), nn.Dropout(), nn.BatchNorm1D(4), nn.RReLU()]
differs = {}
for layer in tried:
    in_training = layer(x)
    layer.eval()
    name = type(layer).__name__
    differs[name] = not paddle.allclose(in_training, layer(x))
    print(f"{name} depends on the mode: {differs[name]}")


class Net(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.head = nn.Linear(4, 1)

    def forward(self, x: paddle.Tensor) -> paddle.Tensor:
        return self.head(F.dropout(x, training=self.training))


model = Net()
noisy = model(x)  # a new model is in train mode
print("repeatable without eval():", bool(paddle.allclose(noisy, model(x))))

model.eval()
with paddle.no_grad():
    predicted = model(x)
recorded = not predicted.stop_gradient
print("repeatable after eval():", bool(paddle.allclose(predicted, model(x))))
print("recorded under no_grad:", recorded)

model(x).sum().backward()
gradient = model.head.weight.grad
print("gradient in eval:", gradient.numpy().ravel().round(2))

functional_drops = not paddle.allclose(F.dropout(x), x)
print("F.dropout without the argument still drops:", functional_drops)
