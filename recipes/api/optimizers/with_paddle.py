"""An optimizer takes the rate first, and `parameters` by keyword. `clear_grad` is PyTorch's
`zero_grad`.

--- zh ---

优化器的第一个参数是学习率，`parameters` 用关键字传。`clear_grad` 对应 PyTorch 的 `zero_grad`。
"""

from collections.abc import Callable

import numpy as np
import paddle
from paddle import optimizer as optim
from paddle.nn.initializer import Assign

start = [4.0, -6.0, 5.0, -8.0]

curvature = np.array([1, 0.1, 1e-2, 1e-4], "float32")


def trained(
    make: Callable[..., optim.Optimizer], scale: float = 1, halve_rate: bool = False
) -> paddle.Tensor:
    weights = paddle.create_parameter([4], "float32", default_initializer=Assign(start))
    optimizer = make([weights])

    def closure() -> paddle.Tensor:
        optimizer.clear_grad()
        loss = scale * (paddle.to_tensor(curvature) * weights**2).sum()
        loss.backward()
        return loss

    for _ in range(5):
        if isinstance(optimizer, optim.LBFGS):
            optimizer.step(closure)
        else:
            closure()
            optimizer.step()
        if halve_rate:
            optimizer.set_lr(optimizer.get_lr() / 2)
    return weights.detach()


def scaled_step(scaler: paddle.amp.GradScaler) -> paddle.Tensor:
    weights = paddle.create_parameter([4], "float32", default_initializer=Assign(start))
    scaler.scale(weights.square().sum()).backward()
    scaler.step(optim.SGD(0.1, parameters=[weights]))
    scaler.update()
    return weights.detach()


# One line per operation.
sgd = trained(lambda p: optim.SGD(0.1, parameters=p))
sgd_momentum = trained(lambda p: optim.Momentum(0.1, momentum=0.9, parameters=p))
sgd_nesterov = trained(lambda p: optim.Momentum(0.1, 0.9, parameters=p, use_nesterov=True))
sgd_weight_decay = trained(lambda p: optim.Momentum(0.1, 0.9, parameters=p, weight_decay=0.1))
sgd_changing_rate = trained(lambda p: optim.Momentum(0.1, 0.9, parameters=p), halve_rate=True)
adam = trained(lambda p: optim.Adam(0.1, beta1=0.5, beta2=0.99, parameters=p))
adam_tiny_gradients = trained(lambda p: optim.Adam(0.1, parameters=p), scale=1e-4)
adam_weight_decay = trained(lambda p: optim.Adam(0.1, parameters=p, weight_decay=0.1))
adamw = trained(lambda p: optim.AdamW(0.1, parameters=p))
amsgrad = trained(lambda p: optim.Adam(0.5, beta2=0.5, parameters=p, amsgrad=True))
rmsprop = trained(lambda p: optim.RMSProp(0.01, rho=0.99, epsilon=1e-16, parameters=p))
rmsprop__lookalike = trained(lambda p: optim.RMSProp(0.01, parameters=p))
rmsprop_epsilon = trained(lambda p: optim.RMSProp(0.01, rho=0.9, epsilon=1e-7**2, parameters=p))
rmsprop_epsilon__lookalike = trained(
    lambda p: optim.RMSProp(0.01, rho=0.9, epsilon=1e-7, parameters=p)
)
adagrad = trained(lambda p: optim.Adagrad(0.5, epsilon=1e-10, parameters=p))
adagrad__lookalike = trained(lambda p: optim.Adagrad(0.5, parameters=p))
adadelta = trained(lambda p: optim.Adadelta(1.0, rho=0.9, parameters=p))
adadelta__lookalike = trained(lambda p: optim.Adadelta(parameters=p))
adamax = trained(lambda p: optim.Adamax(0.002, parameters=p))
adamax__lookalike = trained(lambda p: optim.Adamax(parameters=p))
nadam = trained(lambda p: optim.NAdam(0.1, momentum_decay=1, parameters=p))
radam = trained(lambda p: optim.RAdam(0.1, beta2=0.99, parameters=p))
lbfgs = trained(lambda p: optim.LBFGS(0.1, max_iter=1, parameters=p))
parameter_groups = trained(
    lambda p: optim.SGD(0.1, parameters=[{"params": p, "learning_rate": 0.5}])
)
parameter_groups__lookalike = trained(
    lambda p: optim.SGD(0.1, parameters=[{"params": p, "learning_rate": 0.05}])
)
loss_scaling = scaled_step(paddle.amp.GradScaler())
loss_scaling_old_name = scaled_step(paddle.amp.GradScaler())
