"""Paddle's name for `zero_grad` is `clear_grad`. Its loss scaling is off on the CPU, so this script leaves that slip out.

--- zh ---

`zero_grad` 在 Paddle 里叫 `clear_grad`。它的损失缩放在 CPU 上不生效，所以这个脚本没有演示那一种疏漏。
"""

import paddle
from paddle.nn.utils import clip_grad_norm_

slope = 4.0  # the loss is slope * weight
limit = 2.0
steps = 3

zero = paddle.nn.initializer.Constant(0.0)
weight = paddle.create_parameter([1], "float32", default_initializer=zero)
optimizer = paddle.optimizer.SGD(0.5, parameters=[weight])
moved = {}


def report(label: str) -> None:
    moved[label] = abs(weight.item())
    print(f"{label:22} the weight moved by {moved[label]:.3f}")
    weight.set_value(paddle.zeros([1]))
    weight.clear_gradient()


for _ in range(steps):  # the right order
    optimizer.clear_grad()
    (slope * weight).backward()
    clip_grad_norm_([weight], limit)
    optimizer.step()
report("right, with clipping")

for _ in range(steps):  # never cleared
    (slope * weight).backward()
    optimizer.step()
report("never cleared")

for _ in range(steps):  # cleared too late
    (slope * weight).backward()
    optimizer.clear_grad()
    optimizer.step()
report("cleared too late")

for _ in range(steps):  # never stepped
    optimizer.clear_grad()
    (slope * weight).backward()
    optimizer.step  # noqa: B018
report("never stepped")

for _ in range(steps):  # clipped too late
    optimizer.clear_grad()
    (slope * weight).backward()
    optimizer.step()
    clip_grad_norm_([weight], limit)
report("clipped too late")

for _ in range(steps):
    optimizer.clear_grad()
    clip_grad_norm_([weight], limit)
    (slope * weight).backward()
    optimizer.step()
report("clipped too early")
