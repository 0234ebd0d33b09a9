"""Apart from `lr`, these are Fluid's spellings, left behind when only the module's name was updated.

--- zh ---

除了 `lr`，这些都是 Fluid 的写法，往往是只改了模块名而遗留下来的。
"""

import paddle
from paddle import nn
from paddle.optimizer import SGD

rate, decay = 0.6, 0.5

model = nn.Sequential(nn.Conv2D(3, 4, kernel_size=5), nn.ReLU(), nn.MaxPool2D(2))
parameters = model.parameters()
print("output shape:", list(model(paddle.ones([2, 3, 10, 14])).shape))

for old_spelling in (
    lambda: SGD(lr=rate, parameters=parameters),
    lambda: SGD(rate, parameter_list=parameters),
    lambda: SGD(rate),
    lambda: nn.Conv2D(num_channels=3, num_filters=4, filter_size=5),
    lambda: nn.Conv2D(3, 4, 5, act="relu"),
    lambda: nn.Pool2D(2),
):
    try:
        old_spelling()
    except (AttributeError, TypeError) as error:
        print(f"{type(error).__name__}: {error}")

scheduler = paddle.optimizer.lr.InverseTimeDecay(rate, gamma=decay)
optimizer = SGD(learning_rate=scheduler, parameters=parameters)
rates = []
for _ in range(3):
    rates.append(optimizer.get_lr())
    scheduler.step()
print("rates:", [round(value, 4) for value in rates])
