"""The base class is now `paddle.nn.Layer`; the rule has not changed.

Assigning a layer before `super().__init__()` raises. A missing `forward` gives a `NotImplementedError` with
no message.

--- zh ---

基类现在是 `paddle.nn.Layer`，规则没有变。

在 `super().__init__()` 之前给属性赋一个层会报错。缺少 `forward` 时抛出的是不带任何说明的 `NotImplementedError`。
"""

import paddle
from paddle import nn

paddle.seed(0)


class PlainBlock:
    def __init__(self, inputs: int, outputs: int) -> None:
        self.linear = nn.Linear(inputs, outputs)

    def __call__(self, x: paddle.Tensor) -> paddle.Tensor:
        return self.linear(x)


class LayerBlock(nn.Layer):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()  # before any layer is assigned
        self.linear = nn.Linear(inputs, outputs)

    def forward(self, x: paddle.Tensor) -> paddle.Tensor:
        return self.linear(x)


class Model(nn.Layer):
    def __init__(self, block_class: type) -> None:
        super().__init__()
        self.block, self.head = block_class(2, 2), nn.Linear(2, 1)

    def forward(self, x: paddle.Tensor) -> paddle.Tensor:
        return self.head(self.block(x))


x = paddle.ones([4, 2])
results = {}
for block_class in PlainBlock, LayerBlock:
    model = Model(block_class)
    before = model.block.linear.weight.tolist()
    model(x).mean().backward()
    paddle.optimizer.SGD(0.1, parameters=model.parameters()).step()

    found, saved = len(model.parameters()), len(model.state_dict())
    trained = model.block.linear.weight.tolist() != before
    results[block_class.__name__] = (found, saved, trained)
    print(f"{block_class.__name__}: {found} of 4 found, {saved} saved, block trained: {trained}")
    moved = model.head.bias.item()  # it started at 0
    print(f"  the head trains either way: its bias moved by {moved:.1f}")


class NoSuper(nn.Layer):
    def __init__(self) -> None:
        self.block = LayerBlock(2, 2)  # super().__init__() must come first


try:
    NoSuper()
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
