"""Adam needs no change. On the CPU, float16 parameters are refused at the step.

--- zh ---

Adam 不用改。在 CPU 上，float16 的参数会在更新时直接报错。
"""

import paddle
from paddle.optimizer import Adam, RMSProp

gradient = [0.5, 1e-4, 2e-7]
rate = 0.01
steps = 3


def mean_step(
    label: str, kind: type[paddle.optimizer.Optimizer], dtype: str = "float32", **options: float
) -> list[float]:
    weight = paddle.create_parameter([3], dtype, is_bias=True)  # starts at zero
    optimizer = kind(rate, parameters=[weight], **options)
    for _ in range(steps):
        weight.grad = paddle.to_tensor(gradient, dtype)
        optimizer.step()
    moved = -weight.numpy() / (steps * rate)
    print(f"{label:27}", [round(value, 3) for value in moved.tolist()])
    return moved.tolist()


adam = mean_step("Adam", Adam)
rmsprop = mean_step("RMSProp", RMSProp)
copied = mean_step("RMSProp, PyTorch's numbers", RMSProp, rho=0.99, epsilon=1e-8)
squared = mean_step("RMSProp, epsilon squared", RMSProp, rho=0.99, epsilon=1e-8**2)

try:
    mean_step("Adam in float16", Adam, "float16")
except RuntimeError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
