"""`paddle.static.ExponentialMovingAverage` works only in a static graph, so write the update yourself. Going through
`state_dict()` takes in the buffers as well as the parameters.

--- zh ---

`paddle.static.ExponentialMovingAverage` 只能用于静态图，所以要自己写更新。遍历 `state_dict()` 可以同时覆盖参数和 buffer。
"""

import copy

import paddle
from paddle import nn

batches = [[2.0, 4.0, 9.0], [3.0, 8.0, 7.0], [-2.0, 5.0, 6.0], [4.0, 12.0, 5.0]]
target = 3.0
decay = 0.75


@paddle.no_grad()
def update(average: nn.Layer, model: nn.Layer, decay: float) -> None:
    live = model.state_dict()
    for name, value in average.state_dict().items():
        value.set_value(decay * value + (1 - decay) * live[name])


model = nn.BatchNorm1D(1, momentum=0.6)
optimizer = paddle.optimizer.SGD(0.1, parameters=model.parameters())
average = copy.deepcopy(model)

for step, batch in enumerate(paddle.to_tensor(batches)):
    optimizer.clear_grad()
    (model(batch[:, None]) - target).square().mean().backward()
    optimizer.step()
    update(average, model, decay if step else 0.0)  # the first update is a copy

x = paddle.to_tensor([[8.0]])
results = {}
for name, layer in {"live": model, "average": average}.items():
    layer.eval()
    results[name] = [layer.bias.item(), layer._mean.item(), layer(x).item()]
    print("{:8} bias {:.3f}, running mean {:.3f}, prediction {:.3f}".format(name, *results[name]))
