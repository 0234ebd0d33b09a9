"""Nesting modules gives the prefixes. A shared layer appears once among the parameters, but under
both names in the state dict.

--- zh ---

前缀来自模块的嵌套。共享的层在参数列表里只出现一次，在 state dict 里则两个名字都有。
"""

import torch
from torch import nn

device = "cuda" if torch.cuda.is_available() else "cpu"
encoder = nn.Linear(1, 1, bias=False, device=device)
model = nn.ModuleDict({"left": encoder, "right": encoder})

shared = model["left"].weight is model["right"].weight
names = [name for name, _ in model.named_parameters()]
saved = {name: list(tensor.shape) for name, tensor in model.state_dict().items()}
print("shared:", shared)
print("parameters:", names)
print("state_dict:", saved)
