"""The flag is the other way round: `stop_gradient=False` tracks a tensor. Since a cut loss
raises nothing, check `loss.stop_gradient` when a model will not learn.

--- zh ---

开关的含义正好相反：`stop_gradient=False` 才会求梯度。loss 断开时不会报错，
所以模型学不动时先看看 `loss.stop_gradient`。
"""

import paddle

values = [1.5, -2.0, 3.0]
inputs = [4.0, 5.0, 7.0]

w = paddle.to_tensor(values, stop_gradient=False)
x = paddle.to_tensor(inputs)

# 1. Four ways to cut the chain.
y = w * x
with paddle.no_grad():
    unrecorded = w * x
cut = {
    "NumPy": paddle.to_tensor(y.numpy()),
    "a new tensor": paddle.to_tensor(y),
    "argmax": y.argmax().astype("float32"),
    "no_grad": unrecorded,
}
lost = [name for name, result in cut.items() if result.stop_gradient]
print("no gradient after:", ", ".join(lost))

unrecorded.sum().backward()
print("backward raises nothing, and leaves:", w.grad)

(through_cast,) = paddle.grad((w * x).astype("int64").astype("float32").sum(), w)
print("an integer cast does not cut it:", through_cast.tolist())

# 2. With the chain whole, only tracked leaves keep a gradient.
y.square().sum().backward()
print("weight:", w.grad.tolist(), "input:", x.grad, "intermediate:", y.grad)

x.stop_gradient = False
y = w * x
y.retain_grads()
y.square().sum().backward()
of_input, of_intermediate = x.grad, y.grad
print("on request, input:", of_input.tolist(), "intermediate:", of_intermediate.tolist())

# 3. A tensor that the loss does not use.
try:
    paddle.grad(w.square().sum(), [w, x])
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
used, unused = paddle.grad(w.square().sum(), [w, x], allow_unused=True)
print("used:", used.tolist(), "unused:", unused)
