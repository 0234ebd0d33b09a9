"""`loss.grad_fn` is `None` where the chain is broken, so print it for each step on the way to
find the place.

An integer tensor cannot require a gradient: make it float first.

--- zh ---

计算图断开之后 `loss.grad_fn` 就是 `None`，沿途逐步打印它就能找到断点。

整型张量不能求梯度，要先转成浮点型。
"""

import torch

values = [1.5, -2.0, 3.0]
inputs = [4.0, 5.0, 7.0]

device = "cuda" if torch.cuda.is_available() else "cpu"
w = torch.tensor(values, device=device, requires_grad=True)
x = torch.tensor(inputs, device=device)

# 1. Five ways to cut the chain.
y = w * x
with torch.no_grad():
    unrecorded = w * x
cut = {
    "NumPy": torch.from_numpy(y.detach().cpu().numpy()),
    "a new tensor": torch.tensor(y),
    "an integer cast": y.long().float(),
    "argmax": y.argmax().float(),
    "no_grad": unrecorded,
}
lost = [name for name, result in cut.items() if result.grad_fn is None]
print("no gradient after:", ", ".join(lost))

loss = unrecorded.sum()
try:
    loss.backward()
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
loss.requires_grad_().backward()  # the false cure
print("after loss.requires_grad_():", w.grad)

# 2. With the chain whole, only tracked leaves keep a gradient.
y.square().sum().backward()
print("weight:", w.grad.tolist(), "input:", x.grad, "intermediate:", y.grad)

x.requires_grad_()
y = w * x
y.retain_grad()
y.square().sum().backward()
of_input, of_intermediate = x.grad, y.grad
print("on request, input:", of_input.tolist(), "intermediate:", of_intermediate.tolist())

# 3. A tensor that the loss does not use.
try:
    torch.autograd.grad(w.square().sum(), [w, x])
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
used, unused = torch.autograd.grad(w.square().sum(), [w, x], allow_unused=True)
print("used:", used.tolist(), "unused:", unused)

# 4. Integers cannot be tracked.
counts = x.long()
try:
    counts.requires_grad_()
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
tracked = counts.float().requires_grad_()
print("as floats:", tracked.tolist(), "tracked:", tracked.requires_grad)
