"""Momentum is a class of its own, with PyTorch's formula. Its `state_dict()` holds the live velocities.

--- zh ---

动量是单独的一个类，公式和 PyTorch 相同。它的 `state_dict()` 里就是正在使用的速度张量。
"""

import paddle

rates = [0.1, 0.1, 0.1, 0.01, 0.01]
gradient = 2.0
momentum = 0.9


def step_sizes(kind: type[paddle.optimizer.Optimizer], rescale: bool = False) -> list[float]:
    weight = paddle.create_parameter([], "float32", is_bias=True)  # starts at zero
    optimizer = kind(rates[0], momentum=momentum, parameters=[weight])
    sizes = []
    for rate in rates:
        if rescale:
            for velocity in optimizer.state_dict().values():
                velocity.scale_(optimizer.get_lr() / rate)
        optimizer.set_lr(rate)
        before = weight.item()
        optimizer.clear_grad()
        (gradient * weight).backward()
        optimizer.step()
        sizes.append(round(before - weight.item(), 5))
    return sizes


try:
    step_sizes(paddle.optimizer.SGD)
except TypeError as error:
    print(f"{type(error).__name__}: {error}")

like_torch = step_sizes(paddle.optimizer.Momentum)
print("as it comes:", like_torch)

like_keras = step_sizes(paddle.optimizer.Momentum, rescale=True)
print("rescaled to match Keras:", like_keras)
