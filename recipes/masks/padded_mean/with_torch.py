"""Masks of integers or floats are refused by `masked_fill` and `torch.where`. Old code that writes
`1 - mask` dates from when masks were uint8.

--- zh ---

`masked_fill` 和 `torch.where` 都不接受整型或浮点型的掩码。老代码里的 `1 - mask` 是掩码还是 uint8 那个年代的写法。
"""

import torch

# Two sequences, of three steps and of two, with four features.
sequences = [
    [[2.0, 3.0, 4.0, 5.0], [4.0, 9.0, 2.0, 8.0], [6.0, 6.0, 3.0, 2.0]],
    [[-2.0, -9.0, -3.0, -8.0], [-4.0, -3.0, -9.0, -7.0], [0.0, 0.0, 0.0, 0.0]],
]
attention_mask = [[1, 1, 1], [1, 1, 0]]


def masked_mean(x: torch.Tensor, keep: torch.Tensor) -> torch.Tensor:
    total = x.masked_fill(~keep[..., None], 0.0).sum(dim=1)
    return total / keep.sum(dim=1, keepdim=True).clamp(min=1)


device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(sequences, device=device)
integers = torch.tensor(attention_mask, device=device)
keep = integers.bool()
spoiled = x.masked_fill(~keep[..., None], float("nan"))

pooled = {
    "plain mean": x.mean(dim=1),
    "NaN in the padding, times the mask": (spoiled * keep[..., None]).sum(dim=1),
    "masked mean": masked_mean(spoiled, keep),
    "plain maximum": x.amax(dim=1),
    "masked maximum": x.masked_fill(~keep[..., None], float("-inf")).amax(dim=1),
}
for name, result in pooled.items():
    print(f"{name}: {result[1].tolist()}")

# Mistakes with the mask itself.
flipped = ~integers
print("~ on integers:", flipped.tolist())
try:
    x * keep
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    x.masked_fill(integers[..., None], 0.0)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    torch.where(integers[..., None], x, 0.0)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    padding = ~integers.float()
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    padding = 1 - keep
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")

positive = x[..., 0] > 2
try:
    both = keep and positive
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
both = keep & positive
print("joined with &:", both.tolist())
