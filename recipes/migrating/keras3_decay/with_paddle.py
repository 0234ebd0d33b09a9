"""Paddle's `InverseTimeDecay` calls the decay `gamma`, and you advance it yourself.

--- zh ---

Paddle 的 `InverseTimeDecay` 把衰减系数叫作 `gamma`，而且需要自己推进。
"""

import paddle

rate, decay = 0.6, 0.5

model = paddle.nn.Linear(1, 1)
scheduler = paddle.optimizer.lr.InverseTimeDecay(rate, gamma=decay)
optimizer = paddle.optimizer.SGD(learning_rate=scheduler, parameters=model.parameters())

rates, start = [], model.bias.item()
for _ in range(3):
    rates.append(optimizer.get_lr())
    model.bias.backward()  # a gradient of 1
    optimizer.step()
    optimizer.clear_grad()
    scheduler.step()  # after each batch
print("rates:", [round(value, 4) for value in rates])
print(f"the bias fell by their sum: {start - model.bias.item():.2f}")
