"""Both modes of `to_static` refuse a new layer, but only the default one says why. With
`full_graph=True`, `backward` must stay outside too.

--- zh ---

`to_static` 的两种模式都不允许新建层，但只有默认模式说明了原因。使用 `full_graph=True` 时，`backward` 也必须
放在函数外面。
"""

import paddle
from paddle import nn

rows = [[2.0, 3.0, 7.0], [4.0, 5.0, 9.0]]

x = paddle.to_tensor(rows)


def report(error: Exception) -> None:
    """Print the innermost error, which follows the traceback of the transformed code."""
    lines = [line.strip() for line in str(error).splitlines() if "Error: " in line]
    print(lines[-1] if lines else f"{type(error).__name__}: {error}")


def make() -> tuple[nn.Layer, paddle.optimizer.Optimizer]:
    model = nn.Linear(3, 1, weight_attr=nn.initializer.Constant(0.5))
    return model, paddle.optimizer.SGD(0.1, parameters=model.parameters())


@paddle.jit.to_static(full_graph=True)
def compute_loss(model: nn.Layer, x: paddle.Tensor) -> paddle.Tensor:
    return model(x).mean()


def step(model: nn.Layer, optimizer: paddle.optimizer.Optimizer, x: paddle.Tensor) -> None:
    compute_loss(model, x).backward()
    optimizer.step()
    model.clear_gradients(set_to_zero=False)


def makes_a_layer(x: paddle.Tensor) -> paddle.Tensor:
    return nn.Linear(3, 1)(x)


for full_graph in (False, True):
    try:
        paddle.jit.to_static(makes_a_layer, full_graph=full_graph)(x)
    except Exception as error:  # the default mode raises an error class of its own
        report(error)

first, first_optimizer = make()
try:
    paddle.jit.to_static(step, full_graph=True)(first, first_optimizer, x)
except AttributeError as error:
    report(error)
step(first, first_optimizer, x)

second, second_optimizer = make()
step(second, first_optimizer, x)  # the wrong optimizer, and no error
print("with the first model's optimizer:", second.weight.flatten().tolist())

step(second, second_optimizer, x)
weights = [model.weight.numpy().ravel() for model in (first, second)]
print("trained:", *(weight.round(4) for weight in weights))
