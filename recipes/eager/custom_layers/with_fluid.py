"""The base class is `fluid.dygraph.Layer`.

--- zh ---

基类是 `fluid.dygraph.Layer`。
"""

import numpy as np
import paddle.fluid as fluid
from paddle.fluid.dygraph import Layer, Linear


class PlainBlock:
    def __init__(self, inputs: int, outputs: int) -> None:
        self.linear = Linear(inputs, outputs)

    def __call__(self, x: fluid.Variable) -> fluid.Variable:
        return self.linear(x)


class LayerBlock(Layer):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()  # before any layer is assigned
        self.linear = Linear(inputs, outputs)

    def forward(self, x: fluid.Variable) -> fluid.Variable:
        return self.linear(x)


class Model(Layer):
    def __init__(self, block_class: type) -> None:
        super().__init__()
        self.block, self.head = block_class(2, 2), Linear(2, 1)

    def forward(self, x: fluid.Variable) -> fluid.Variable:
        return self.head(self.block(x))


x = np.ones((4, 2), "float32")
results = {}
with fluid.dygraph.guard():  # it has programs of its own, so seed inside it
    fluid.default_main_program().random_seed = fluid.default_startup_program().random_seed = 1
    for block_class in PlainBlock, LayerBlock:
        model = Model(block_class)
        before = model.block.linear.weight.numpy()
        loss = fluid.layers.mean(model(fluid.dygraph.to_variable(x)))
        loss.backward()
        fluid.optimizer.SGD(0.1, parameter_list=model.parameters()).minimize(loss)

        found, saved = len(model.parameters()), len(model.state_dict())
        trained = not np.array_equal(before, model.block.linear.weight.numpy())
        results[block_class.__name__] = (found, saved, trained)
        print(
            f"{block_class.__name__}: {found} of 4 found, {saved} saved, block trained: {trained}"
        )
        moved = model.head.bias.numpy().item()  # it started at 0
        print(f"  the head trains either way: its bias moved by {moved:.1f}")
