"""`named_children` gives the direct children and `named_modules` the whole tree. A hook sees the
layers in the order they really run.

--- zh ---

`named_children` 只给出直接子模块，`named_modules` 则遍历整棵树。hook 看到的是各层实际执行的顺序。
"""

import torch
from torch import nn

input_shape = (1, 1, 8, 8)

device = "cuda" if torch.cuda.is_available() else "cpu"
features = nn.Sequential(nn.Conv2d(1, 4, 3), nn.BatchNorm2d(4), nn.ReLU())
model = nn.Sequential(features, nn.Flatten(), nn.Linear(144, 10)).to(device)
print(model)

leaves = {module: name for name, module in model.named_modules() if not list(module.children())}
shapes = {}


def describe(module: nn.Module, inputs: tuple, output: torch.Tensor) -> None:
    name, size = leaves[module], sum(p.numel() for p in module.parameters())
    shapes[name] = list(output.shape)
    print(f"{name:4} {type(module).__name__:12} {shapes[name]!s:14} {size:5}")


hooks = [module.register_forward_hook(describe) for module in leaves]
x = torch.zeros(input_shape, device=device)
model.eval()(x)  # eval: leave BatchNorm's statistics alone
for hook in hooks:
    hook.remove()
print("without the hooks:", list(model(x).shape))
print("batches that BatchNorm has counted:", features[1].num_batches_tracked.item())

total = sum(p.numel() for p in model.parameters())
print("parameters:", total)

# Without the parentheses you print the method, whose text merely contains the model's.
print("state_dict:  ", str(model.state_dict).splitlines()[0])
print("state_dict():", list(model.state_dict())[:2], "...")
