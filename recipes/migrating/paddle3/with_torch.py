"""The same errors in other words. A boolean mask is promoted, and needs no cast.

--- zh ---

报错相同，只是措辞不同。布尔掩码会自动提升类型，不需要转换。
"""

import torch

values = [2.0, 3.0, 7.0]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(values, device=device)
loss = x.mean()
mask = x > 2
print("shape of the loss:", list(loss.shape))

for old_habit in (
    lambda: loss.data[0],
    lambda: len(loss),
    lambda: list(loss),
    lambda: torch.cat([loss, x.sum()]),
):
    try:
        old_habit()
    except (IndexError, TypeError, RuntimeError) as error:
        print(f"{type(error).__name__}: {error}")

value = loss.item()
joined = torch.stack([loss, x.sum()])
masked = x * mask
print("value:", value, "joined:", joined.tolist(), "masked:", masked.tolist())
