"""An LSTM's state is a pair, so detach both halves: `(h.detach(), c.detach())`.

--- zh ---

LSTM 的状态是一对张量，两个都要 detach：`(h.detach(), c.detach())`。
"""

import torch

weight = 0.5
batches = [2.0, 3.0, 5.0]

device = "cuda" if torch.cuda.is_available() else "cpu"
w = torch.tensor(weight, device=device, requires_grad=True)


# 1. Two losses share one forward pass.
def two_losses() -> tuple[torch.Tensor, torch.Tensor]:
    features = w**3
    return 2 * features, features.square()


first, second = two_losses()
first.backward()
try:
    second.backward()
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")

first, second = two_losses()
(summed,) = torch.autograd.grad(first + second, w)
print("one pass over the sum:", summed.item())

first, second = two_losses()
apart = [*torch.autograd.grad(first, w, retain_graph=True), *torch.autograd.grad(second, w)]
print("apart, with retain_graph:", [gradient.item() for gradient in apart])


# 2. A recurrent state is carried from batch to batch.
def gradients(detach: bool = False, retain_graph: bool = False) -> list[float]:
    state, found = torch.zeros_like(w), []
    for batch in batches:
        if detach:
            state = state.detach()
        state = w * (state + batch)
        w.grad = None
        state.square().backward(retain_graph=retain_graph)
        found.append(w.grad.item())
    return found


try:
    gradients()
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
truncated, retained = gradients(detach=True), gradients(retain_graph=True)
print("state detached:", truncated)
print("graph retained, back to the first batch:", retained)
