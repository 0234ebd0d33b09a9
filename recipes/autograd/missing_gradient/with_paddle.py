"""The flag is the other way round: `stop_gradient=False` tracks a tensor. Since a cut loss
raises nothing, check `loss.stop_gradient` when a model will not learn.

--- zh ---

开关的含义正好相反：`stop_gradient=False` 才会求梯度。loss 断开时不会报错，
所以模型学不动时先看看 `loss.stop_gradient`。
"""

import paddle
from paddle import nn

values = [1.5, -2.0, 3.0]
inputs = [4.0, 5.0, 7.0]


def unreached(model: nn.Layer, loss: paddle.Tensor) -> list[str]:
    """Name the trainable parameters that get no gradient from `loss`. Call it before `backward`."""
    trainable = {name: p for name, p in model.named_parameters() if not p.stop_gradient}
    if not trainable or loss.stop_gradient:
        return list(trainable)
    found = paddle.grad(loss, [*trainable.values()], retain_graph=True, allow_unused=True)
    return [name for name, gradient in zip(trainable, found, strict=True) if gradient is None]


model = nn.Layer()
model.w = model.create_parameter([3], default_initializer=nn.initializer.Assign(values))
model.spare = model.create_parameter([3])
w, x = model.w, paddle.to_tensor(inputs)

y = w * x
with paddle.no_grad():
    unrecorded = w * x
cut = {
    "NumPy": paddle.to_tensor(y.numpy()),
    "a new tensor": paddle.to_tensor(y),
    "argmax": y.argmax().astype("float32"),
    "no_grad": unrecorded,
}
lost = [name for name, result in cut.items() if "w" in unreached(model, result.sum())]
print("no gradient after:", ", ".join(lost))

loss = unrecorded.sum()
loss.backward()
print("backward raises nothing, and leaves:", w.grad)
integers = (w * x).astype("int64")
(through_cast,) = paddle.grad(integers.astype("float32").sum(), w)
print(f"a cast to the integers {integers.tolist()} does not cut it:", through_cast.tolist())

# With the chain whole, one parameter is still not used by the loss.
loss = y.square().sum()
missing = unreached(model, loss)
print("unreached:", missing)
try:
    paddle.grad(loss, [w, model.spare])
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
