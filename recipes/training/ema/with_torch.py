"""`AveragedModel` in `torch.optim.swa_utils` can do this too. By default it copies the live model's buffers instead of
averaging them. With `use_buffers=True` it averages them, but its EMA turns a buffer that holds `-inf`, such as an
attention mask, into NaN.

--- zh ---

`torch.optim.swa_utils` 里的 `AveragedModel` 也能做这件事。默认情况下它只是照搬原模型的 buffer，不做平均。传 `use_buffers=True`
才会平均，但它的 EMA 会把含有 `-inf` 的 buffer（比如注意力掩码）变成 NaN。
"""

import copy

import torch
from torch import nn

batches = [[2.0, 4.0, 9.0], [3.0, 8.0, 7.0], [-2.0, 5.0, 6.0], [4.0, 12.0, 5.0]]
target = 3.0
decay = 0.75


@torch.no_grad()
def update_average(average: nn.Module, model: nn.Module, decay: float) -> None:
    """Call this after every optimizer step. `average` starts as a deep copy of the model.

    Keep it in float32: in half precision a decay near 1 rounds the update away.
    """
    values = [*average.parameters(), *average.buffers()]
    for value, live in zip(values, [*model.parameters(), *model.buffers()], strict=True):
        if value.is_floating_point():
            mixed = decay * value + (1 - decay) * live
            value.copy_(torch.where(value.isinf(), value, mixed))  # 0 * -inf is NaN
        else:
            value.copy_(live)


device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.BatchNorm1d(1, momentum=0.4, device=device)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
average = copy.deepcopy(model)

for batch in torch.tensor(batches, device=device):
    optimizer.zero_grad()
    (model(batch[:, None]) - target).square().mean().backward()
    optimizer.step()
    update_average(average, model, decay)

x = torch.tensor([[8.0]], device=device)
results = {}
for name, layer in {"live": model, "average": average}.items():
    layer.eval()
    results[name] = [layer.bias.item(), layer.running_mean.item(), layer(x).item()]
    print("{:8} bias {:.3f}, running mean {:.3f}, prediction {:.3f}".format(name, *results[name]))
