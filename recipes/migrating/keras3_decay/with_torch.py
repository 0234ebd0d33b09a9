"""Write the formula in a `LambdaLR`, whose function gives the factor on the first rate.

--- zh ---

把公式写进 `LambdaLR`，它的函数返回的是初始学习率要乘的系数。
"""

import torch

rate, decay = 0.6, 0.5

device = "cuda" if torch.cuda.is_available() else "cpu"
model = torch.nn.Linear(1, 1, device=device)
optimizer = torch.optim.SGD(model.parameters(), lr=rate)
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 / (1 + decay * step))

rates, start = [], model.bias.item()
for _ in range(3):
    rates.append(optimizer.param_groups[0]["lr"])
    model.bias.backward()  # a gradient of 1
    optimizer.step()
    optimizer.zero_grad()
    scheduler.step()  # after each batch
print("rates:", [round(value, 4) for value in rates])
print(f"the bias fell by their sum: {start - model.bias.item():.2f}")
