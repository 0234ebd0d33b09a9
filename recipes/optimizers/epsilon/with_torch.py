"""These are the figures that the other two scripts try to match. Nothing warns of the NaN.

--- zh ---

另外两个脚本要对齐的就是这里的数字。出现 NaN 时没有任何警告。
"""

import torch
from torch.optim import Adam, RMSprop

gradient = [0.5, 1e-4, 2e-7]
rate = 0.01
steps = 3

device = "cuda" if torch.cuda.is_available() else "cpu"


def mean_step(
    label: str, kind: type[torch.optim.Optimizer], dtype: torch.dtype = torch.float32
) -> list[float]:
    weight = torch.zeros(3, dtype=dtype, device=device, requires_grad=True)
    optimizer = kind([weight], lr=rate)
    for _ in range(steps):
        weight.grad = torch.tensor(gradient, dtype=dtype, device=device)
        optimizer.step()
    moved = -weight.float().numpy(force=True) / (steps * rate)
    print(f"{label:16}", [round(value, 3) for value in moved.tolist()])
    return moved.tolist()


adam = mean_step("Adam", Adam)
rmsprop = mean_step("RMSprop", RMSprop)
half = mean_step("Adam in float16", Adam, torch.float16)
