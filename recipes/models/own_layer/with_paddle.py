"""Call `self.create_parameter`, and assign the result to an attribute. To start from an array, use `nn.initializer.Assign`.

--- zh ---

调用 `self.create_parameter`，并把结果赋给一个属性。想用现成的数组做初始值，可以用 `nn.initializer.Assign`。
"""

import math

import paddle
from paddle import Tensor, nn
from paddle.nn.functional import cross_entropy, normalize

samples = [[1.0, 2.0, 0.0], [-1.0, 0.5, 3.0]]


class Cosine(nn.Layer):
    """Logits that are a learned scale times the cosine between the input and each class's vector."""

    def __init__(self, width: int, classes: int, scale: float = 10.0) -> None:
        super().__init__()
        xavier, start = nn.initializer.XavierUniform(), nn.initializer.Constant(math.log(scale))
        self.weight = self.create_parameter([width, classes], default_initializer=xavier)
        self.log_scale = self.create_parameter([1], default_initializer=start)

    def forward(self, x: Tensor) -> Tensor:
        return self.log_scale.exp() * normalize(x, axis=-1) @ normalize(self.weight, axis=0)


paddle.seed(0)
model = nn.Sequential(nn.Linear(3, 4), Cosine(4, classes=2))
x, y = paddle.to_tensor(samples), paddle.to_tensor([0, 1])
before = [parameter.numpy() for parameter in model[1].parameters()]
cross_entropy(model(x), y).backward()
paddle.optimizer.SGD(0.1, model.parameters()).step()
after = [parameter.numpy() for parameter in model[1].parameters()]
print("saved:", list(model.state_dict()))
print("trained:", [bool((old != new).any()) for old, new in zip(before, after, strict=True)])

wrong = nn.Layer()
wrong.plain = paddle.to_tensor([1.0, 1.0], stop_gradient=False)
wrong.scaled = wrong.create_parameter([2], default_initializer=nn.initializer.Constant(1)) * 0.1
found, saved = len(wrong.parameters()), len(wrong.state_dict())
print("parameters among the plain tensors:", found)
print("saved among them:", saved)
