"""What a group leaves out comes from the optimizer's arguments. `parameters()` is a generator, and is empty
the second time you read it. A list is also empty when the [layers sit in a Python list](eager/layer_lists).

--- zh ---

参数组里没写的选项取优化器的参数。`parameters()` 是生成器，第二次遍历就空了。[把层放在 Python 列表里](eager/layer_lists)
同样会得到空的参数列表。
"""

import torch
from torch import nn

rates = {"backbone": 0.01, "norm": 0.1, "head": 0.1}
decay = 0.25

device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.ModuleDict(
    {"backbone": nn.Linear(4, 3), "norm": nn.LayerNorm(3), "head": nn.Linear(3, 2)}
).to(device)
for parameter in model.parameters():
    nn.init.constant_(parameter, 2.0)

groups = []
for name, layer in model.items():
    matrices = [p for p in layer.parameters() if p.ndim > 1]
    vectors = [p for p in layer.parameters() if p.ndim <= 1]
    groups.append({"params": matrices, "lr": rates[name], "weight_decay": decay})
    groups.append({"params": vectors, "lr": rates[name], "weight_decay": 0.0})
optimizer = torch.optim.AdamW(groups)

sum(p.sum() for p in model.parameters()).backward()  # every gradient is 1
optimizer.step()
after = {
    name: [round(p.mean().item(), 4) for p in layer.parameters()] for name, layer in model.items()
}
for name, values in after.items():
    print(name, values)

used_up = model.parameters()
count = sum(p.numel() for p in used_up)
print(count, "parameters")

mistakes = [
    used_up,
    [{"params": model.parameters()}, {"params": model["head"].parameters()}],
    model["head"].weight,  # not in a list
    [nn.Parameter(torch.ones(3)).to(torch.float64)],  # a copy, as .to("cuda") also makes
]
for parameters in mistakes:
    try:
        torch.optim.AdamW(parameters)
    except (TypeError, ValueError) as error:
        print(f"{type(error).__name__}: {error}")
