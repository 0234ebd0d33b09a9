"""There are no global lists. A name is the path of attributes from the model, and the optimizer keeps
[its own state](checkpoints/optimizer_state).

--- zh ---

没有全局列表。名字就是从模型出发的属性路径，优化器的[状态由它自己保管](checkpoints/optimizer_state)。
"""

import torch
from torch import nn

values = [1.0, 2.0]

device = "cuda" if torch.cuda.is_available() else "cpu"


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layer = nn.ParameterDict({"weight": torch.tensor(values)})
        self.register_buffer("step", torch.tensor(0))


model = Model().to(device)
everything = list(model.state_dict())
trainable = [name for name, parameter in model.named_parameters() if parameter.requires_grad]
print("state_dict:", everything)
print("trainable:", trainable)

found = model.get_parameter("layer.weight")
print("by name:", found.tolist())
step = model.get_buffer("step")
print("a buffer by name:", step.item())
