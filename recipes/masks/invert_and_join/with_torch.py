"""`masked_fill` refuses a mask of integers or floats. So does `torch.where`, except that it still takes uint8 with
a warning. Old code that writes `1 - mask` dates from when masks were uint8.

--- zh ---

`masked_fill` 不接受整型或浮点型的掩码。`torch.where` 也一样，只有 uint8 还能用，但会给出警告。老代码里的 `1 - mask`
是掩码还是 uint8 那个年代的写法。
"""

import torch

attention_mask = [[1, 1, 1], [1, 1, 0]]
is_word = [[False, True, True], [False, True, True]]  # the first token is a special one

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.ones(2, 3, 4, device=device)  # (batch, time, features)
integers = torch.tensor(attention_mask, device=device)
words = torch.tensor(is_word, device=device)

keep = integers.bool()
padding = ~keep
both = keep & words
zeroed = x.masked_fill(padding[..., None], 0.0)
print("inverted:", padding.tolist(), "joined:", both.tolist())

flipped = ~integers  # -2 and -1
print("~ on integers:", flipped.tolist())
try:
    joined = keep and words
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    weighted = x * keep  # the mask has no axis for the features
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
    inverted = ~integers.float()
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    inverted = 1 - keep
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
