"""Assign the result where the old layer was, and make the optimizer afterwards. [Print the model](models/structure) to find that layer's name.

--- zh ---

把返回的层赋值到旧层的位置，然后再创建优化器。这一层的名字可以[打印模型](models/structure)查到。
"""

import copy

import numpy as np
import torch
from torch import nn


def remix_input(conv: nn.Conv2d, mix: np.ndarray) -> nn.Conv2d:
    """A copy of an ungrouped convolution. `mix[i, j]` is how much of new channel i goes to old j."""
    new, weight = copy.deepcopy(conv), conv.weight.detach()
    shares = torch.tensor(np.array(mix)).to(weight)
    new.weight = nn.Parameter(torch.einsum("ij,ojhw->oihw", shares, weight).contiguous())
    new.in_channels = len(mix)
    return new


torch.manual_seed(0)
torch.backends.cudnn.allow_tf32 = False  # a GPU would round to TF32
device = "cuda" if torch.cuda.is_available() else "cpu"
pretrained = nn.Sequential(
    nn.Conv2d(3, 8, 3), nn.ReLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(8, 5)
).to(device)
grey_model, depth_model = copy.deepcopy(pretrained), copy.deepcopy(pretrained)
grey_model[0] = remix_input(pretrained[0], np.ones((1, 3)))
depth_model[0] = remix_input(pretrained[0], np.eye(4, 3))

x = torch.randn(2, 4, 8, 8, device=device)
grey, copied = grey_model(x[:, :1]), pretrained(x[:, :1].repeat(1, 3, 1, 1))
depth, rgb = depth_model(x), pretrained(x[:, :3])
print("one channel equals three copies:", torch.allclose(grey, copied, atol=1e-5))
print("four channels equal RGB alone:", torch.allclose(depth, rgb, atol=1e-5))
depth.sum().backward()
learns = bool(depth_model[0].weight.grad[:, 3].any())
print("the fourth channel has a gradient:", learns)
images = torch.randn(2, 1, 20, 30, device=device)
larger = grey_model(images)
print("on larger images:", list(images.shape), "gives", list(larger.shape))
