"""`paddle.static.ExponentialMovingAverage` is for static graphs, so write the update yourself. Do not loop over
`state_dict()`: it lists a tied weight under each of its names, and that weight would be updated twice.

--- zh ---

`paddle.static.ExponentialMovingAverage` 是给静态图用的，所以要自己写更新。不要遍历 `state_dict()`：
共享的权重会以每个名字各出现一次，结果被更新两遍。
"""

import copy

import paddle
from paddle import nn

batches = [[2.0, 4.0, 9.0], [3.0, 8.0, 7.0], [-2.0, 5.0, 6.0], [4.0, 12.0, 5.0]]
target = 3.0
decay = 0.75


@paddle.no_grad()
def update_average(average: nn.Layer, model: nn.Layer, decay: float) -> None:
    """Call this after every optimizer step. `average` starts as a deep copy of the model.

    Keep it in float32: in half precision a decay near 1 rounds the update away.
    """
    values = average.parameters() + average.buffers()
    for value, live in zip(values, model.parameters() + model.buffers(), strict=True):
        if value.is_floating_point():
            mixed = decay * value + (1 - decay) * live
            value.set_value(paddle.where(value.isinf(), value, mixed))  # 0 * -inf is NaN
        else:
            value.set_value(live)


model = nn.BatchNorm1D(1, momentum=0.6)
optimizer = paddle.optimizer.SGD(0.1, parameters=model.parameters())
average = copy.deepcopy(model)

for batch in paddle.to_tensor(batches):
    optimizer.clear_grad()
    (model(batch[:, None]) - target).square().mean().backward()
    optimizer.step()
    update_average(average, model, decay)

x = paddle.to_tensor([[8.0]])
results = {}
for name, layer in {"live": model, "average": average}.items():
    layer.eval()
    results[name] = [layer.bias.item(), layer._mean.item(), layer(x).item()]
    print("{:8} bias {:.3f}, running mean {:.3f}, prediction {:.3f}".format(name, *results[name]))
