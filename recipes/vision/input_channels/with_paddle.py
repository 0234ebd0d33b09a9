"""Assign the result where the old layer was, and make the optimizer afterwards. A copied layer keeps its parameters' shapes, so the function
gives it a new parameter.

--- zh ---

把返回的层赋值到旧层的位置，然后再创建优化器。复制出来的层，参数形状不变，所以函数给它新建了一个参数。
"""

import copy

import numpy as np
import paddle
from paddle import nn


def remix_input(conv: nn.Conv2D, mix: np.ndarray) -> nn.Conv2D:
    """A copy of an ungrouped convolution. `mix[i, j]` is how much of new channel i goes to old j."""
    new, old = copy.deepcopy(conv), conv.weight.numpy()
    weight = np.einsum("ij,ojhw->oihw", mix, old).astype(old.dtype, order="C")
    new.weight = new.create_parameter(list(weight.shape), dtype=old.dtype.name)
    new.weight.set_value(weight)
    new._in_channels = len(mix)  # for printing
    return new


paddle.seed(0)
pretrained = nn.Sequential(
    nn.Conv2D(3, 8, 3), nn.ReLU(), nn.AdaptiveAvgPool2D(1), nn.Flatten(), nn.Linear(8, 5)
)
grey_model, depth_model = copy.deepcopy(pretrained), copy.deepcopy(pretrained)
grey_model[0] = remix_input(pretrained[0], np.ones((1, 3)))
depth_model[0] = remix_input(pretrained[0], np.eye(4, 3))

x = paddle.randn([2, 4, 8, 8])
grey, copied = grey_model(x[:, :1]), pretrained(x[:, :1].tile([1, 3, 1, 1]))
depth, rgb = depth_model(x), pretrained(x[:, :3])
print("one channel equals three copies:", bool(paddle.allclose(grey, copied, atol=1e-5)))
print("four channels equal RGB alone:", bool(paddle.allclose(depth, rgb, atol=1e-5)))
depth.sum().backward()
learns = bool((depth_model[0].weight.grad[:, 3] != 0).any())
print("the fourth channel has a gradient:", learns)
images = paddle.randn([2, 1, 20, 30])
larger = grey_model(images)
print("on larger images:", list(images.shape), "gives", list(larger.shape))
