"""As in Fluid. Keep the list that you passed, to compare with later.

--- zh ---

和 Fluid 一样。把传进去的列表留着，之后用来比较。
"""

import paddle
from paddle import nn

paddle.seed(0)


class Model(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Linear(2, 3)

    def forward(self, x: paddle.Tensor) -> paddle.Tensor:
        x = self.body(x)
        if not hasattr(self, "head"):
            self.head = nn.Linear(x.shape[1], 1)
        return self.head(x)


def one_step(dry_run: bool) -> tuple[list[str], list[int], float]:
    """The parameters that the optimizer lacks, the head's shape, and how far its bias moved."""
    model, x = Model(), paddle.ones([1, 2])
    if dry_run:
        model(x)
    given = model.parameters()
    optimizer = paddle.optimizer.SGD(0.1, parameters=given)

    model(x).mean().backward()
    before = model.head.bias.item()
    optimizer.step()

    known = {id(parameter) for parameter in given}
    missing = [name for name, parameter in model.named_parameters() if id(parameter) not in known]
    return missing, list(model.head.weight.shape), model.head.bias.item() - before


early, late = one_step(dry_run=False), one_step(dry_run=True)
for order, (missing, shape, moved) in {"optimizer first": early, "forward first": late}.items():
    print(f"{order}: missing {missing}, head of shape {shape}, its bias moved by {moved:.1f}")
