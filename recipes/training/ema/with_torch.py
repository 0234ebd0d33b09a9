"""`AveragedModel` makes the copy, and its first update takes the weights as they are. Without `use_buffers=True` it
copies the live model's buffers instead of averaging them.

--- zh ---

`AveragedModel` 会自己复制模型，第一次更新时直接取当前权重。不传 `use_buffers=True` 的话，它只是照搬原模型的 buffer，不做平均。
"""

import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

batches = [[2.0, 4.0, 9.0], [3.0, 8.0, 7.0], [-2.0, 5.0, 6.0], [4.0, 12.0, 5.0]]
target = 3.0
decay = 0.75

device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.BatchNorm1d(1, momentum=0.4, device=device)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)

for batch in torch.tensor(batches, device=device):
    optimizer.zero_grad()
    (model(batch[:, None]) - target).square().mean().backward()
    optimizer.step()
    average.update_parameters(model)

x = torch.tensor([[8.0]], device=device)
results = {}
for name, layer in {"live": model, "average": average.module}.items():
    layer.eval()
    results[name] = [layer.bias.item(), layer.running_mean.item(), layer(x).item()]
    print("{:8} bias {:.3f}, running mean {:.3f}, prediction {:.3f}".format(name, *results[name]))
