"""The cures are PyTorch's. The error is a `SystemError`, and the advice is on its second line.

--- zh ---

解法和 PyTorch 一样。抛出的是 `SystemError`，有用的提示在第二行。
"""

import paddle

weight = 0.5
batches = [2.0, 3.0, 5.0]

w = paddle.to_tensor(weight, stop_gradient=False)


# 1. Two losses share one forward pass.
def two_losses() -> tuple[paddle.Tensor, paddle.Tensor]:
    features = w**3
    return 2 * features, features.square()


first, second = two_losses()
first.backward()
try:
    second.backward()
except SystemError as error:
    print(f"{type(error).__name__}:", *str(error).splitlines()[:2])

first, second = two_losses()
(summed,) = paddle.grad(first + second, w)
print("one pass over the sum:", summed.item())

first, second = two_losses()
apart = [*paddle.grad(first, w, retain_graph=True), *paddle.grad(second, w)]
print("apart, with retain_graph:", [gradient.item() for gradient in apart])


# 2. A recurrent state is carried from batch to batch.
def gradients(detach: bool = False, retain_graph: bool = False) -> list[float]:
    state, found = paddle.zeros_like(w), []
    for batch in batches:
        if detach:
            state = state.detach()
        state = w * (state + batch)
        w.clear_grad()
        state.square().backward(retain_graph=retain_graph)
        found.append(w.grad.item())
    return found


try:
    gradients()
except SystemError as error:
    print(f"{type(error).__name__}:", *str(error).splitlines()[:2])
truncated, retained = gradients(detach=True), gradients(retain_graph=True)
print("state detached:", truncated)
print("graph retained, back to the first batch:", retained)
