"""`out` is keyword-only, although old tutorials list it as a third argument.

--- zh ---

`out` 只能用关键字传入，虽然一些老教程把它写成第三个参数。
"""

import torch

losses = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
keep = [[False, True, True], [True, False, False]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(losses, device=device)
mask = torch.tensor(keep, device=device)

selected = x.masked_select(mask)
print("selected:", selected.tolist(), "mean:", selected.mean().item())

columns = torch.tensor([True, False, True], device=device)
broadcast = x.masked_select(columns)
print("one mask row for all rows:", broadcast.tolist())

buffer = torch.empty(0, device=device)
try:
    torch.masked_select(x, mask, buffer)
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
torch.masked_select(x, mask, out=buffer)
print("out=buffer:", buffer.tolist())

zeroed = x.masked_select(mask).zero_()
print("a zeroed selection:", zeroed.tolist(), "and x after it:", x.tolist())
