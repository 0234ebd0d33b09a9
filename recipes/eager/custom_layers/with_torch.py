"""`model.to(device)` and `model.eval()` miss the hidden layer too, so it is made on the device here.

Assigning a layer before `super().__init__()` raises at once. A `forward` that is misspelt, or indented
into `__init__`, raises at the first call.

--- zh ---

`model.to(device)` 和 `model.eval()` 同样管不到被藏起来的层，所以这里直接把它建在目标设备上。

在 `super().__init__()` 之前给属性赋一个层，会立刻报错。`forward` 拼错了，或者缩进到了 `__init__` 里面，则在第一次调用时报错。
"""

import torch
from torch import nn

torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"


class PlainBlock:
    def __init__(self, inputs: int, outputs: int) -> None:
        self.linear = nn.Linear(inputs, outputs, device=device)

    def __call__(self, x: torch.Tensor) -> torch.Tensor:
        return self.linear(x)


class LayerBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()  # before any layer is assigned
        self.linear = nn.Linear(inputs, outputs)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.linear(x)


class Model(nn.Module):
    def __init__(self, block_class: type) -> None:
        super().__init__()
        self.block, self.head = block_class(2, 2), nn.Linear(2, 1)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.head(self.block(x))


x = torch.ones(4, 2, device=device)
results = {}
for block_class in PlainBlock, LayerBlock:
    model = Model(block_class).to(device)
    before, bias = model.block.linear.weight.tolist(), model.head.bias.item()
    model(x).mean().backward()
    torch.optim.SGD(model.parameters(), lr=0.1).step()

    found, saved = len(list(model.parameters())), len(model.state_dict())
    trained = model.block.linear.weight.tolist() != before
    results[block_class.__name__] = (found, saved, trained)
    print(f"{block_class.__name__}: {found} of 4 found, {saved} saved, block trained: {trained}")
    moved = model.head.bias.item() - bias
    print(f"  the head trains either way: its bias moved by {moved:.1f}")


# Two slips in a subclass that do raise.
class NoSuper(nn.Module):
    def __init__(self) -> None:
        self.block = LayerBlock(2, 2)  # super().__init__() must come first


class Misspelt(nn.Module):
    def foward(self, x: torch.Tensor) -> torch.Tensor:
        return x


try:
    NoSuper()
except AttributeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    Misspelt()(x)
except NotImplementedError as error:
    print(f"{type(error).__name__}: {error}")
