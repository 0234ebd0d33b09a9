"""The velocity is `momentum_buffer` in the optimizer's state. It exists only after the first step.

--- zh ---

速度保存在优化器状态的 `momentum_buffer` 里，第一步之后才会创建。
"""

import torch

rates = [0.1, 0.1, 0.1, 0.01, 0.01]
gradient = 2.0
momentum = 0.9

device = "cuda" if torch.cuda.is_available() else "cpu"


def step_sizes(rescale: bool) -> list[float]:
    weight = torch.zeros((), device=device, requires_grad=True)
    optimizer = torch.optim.SGD([weight], lr=rates[0], momentum=momentum)
    (group,) = optimizer.param_groups
    sizes = []
    for rate in rates:
        if rescale:
            for state in optimizer.state.values():
                state["momentum_buffer"] *= group["lr"] / rate
        group["lr"] = rate
        before = weight.item()
        optimizer.zero_grad()
        (gradient * weight).backward()
        optimizer.step()
        sizes.append(round(before - weight.item(), 5))
    return sizes


like_torch = step_sizes(rescale=False)
print("as it comes:", like_torch)

like_keras = step_sizes(rescale=True)
print("rescaled to match Keras:", like_keras)
