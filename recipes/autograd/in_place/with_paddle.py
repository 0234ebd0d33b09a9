"""Here `+=` makes a new tensor, so it is `add_` and assignment to a slice that overwrite. The
optimizer's step is not checked at all. The error about a leaf comes after the write, so
catching it does not save the old values.

--- zh ---

Paddle 的 `+=` 会生成新张量，真正原地改写的是 `add_` 和切片赋值。
优化器的更新则完全不在检查范围内。叶子节点的报错是写入之后才抛出的，捕获了异常，
原来的值也回不来了。
"""

import paddle
import paddle.nn.functional as F

values = [-1.5, 2.0, 3.0]
shortcut = 4.0

x = paddle.to_tensor(values, stop_gradient=False)
skip = paddle.full_like(x, shortcut)

# 1. ReLU keeps its output, and add_ overwrites it.
out = F.relu(x)
out.add_(skip)
try:
    out.sum().backward()
except RuntimeError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")

out = F.relu(x)
out += skip  # the same as out = out + skip
(fixed,) = paddle.grad(out.square().sum(), x)
print("out of place:", fixed.tolist())

out = x * 3  # a product does not keep its output
out.add_(skip)
(harmless,) = paddle.grad(out.square().sum(), x)
print("in place after a product:", harmless.tolist())

# 2. A step of the critic between the generator's forward and backward passes.
start = paddle.nn.initializer.Assign([2.0, -4.0, 6.0])
critic = paddle.create_parameter([3], "float32", default_initializer=start)
optimizer = paddle.optimizer.SGD(0.125, parameters=[critic])
generator_loss = x @ critic
critic.square().sum().backward()
print("critic in the forward pass:", critic.tolist())
optimizer.step()
(stale,) = paddle.grad(generator_loss, x)  # should equal the critic above
print("gradient of the old loss, wrong:", stale.tolist())
(fresh,) = paddle.grad(x @ critic, x)
print("forward again after the step:", fresh.tolist())

# 3. A leaf, such as a parameter, may be changed only where autograd is not recording.
try:
    x.add_(skip)
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
refused = x.tolist()
print("leaf after the refused call:", refused)
with paddle.no_grad():
    x.add_(skip)
print("leaf changed under no_grad:", x.tolist())
