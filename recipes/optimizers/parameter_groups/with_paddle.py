"""Divide each rate by the optimizer's. `parameters()` is a list, so it cannot be used up; an empty one
fails only at the step. A cast copy of a
parameter, which PyTorch refuses, is accepted here and never updated.

--- zh ---

每组的学习率要先除以全局学习率。`parameters()` 返回的是列表，不会被遍历完；空列表要到更新时才报错。参数转换类型后得到的副本在 PyTorch 里会报错，
这里却能传进去，只是永远不会更新。
"""

import paddle
from paddle import nn

rates = {"backbone": 0.01, "norm": 0.1, "head": 0.1}
base_rate = 0.1
decay = 0.25

model = nn.LayerDict(
    {"backbone": nn.Linear(4, 3), "norm": nn.LayerNorm(3), "head": nn.Linear(3, 2)}
)


def one_step(factors: dict[str, float]) -> dict[str, list[float]]:
    for parameter in model.parameters():
        parameter.set_value(paddle.full_like(parameter, 2.0))

    groups = []
    for name, layer in model.items():
        matrices = [p for p in layer.parameters() if p.ndim > 1]
        vectors = [p for p in layer.parameters() if p.ndim <= 1]
        groups.append({"params": matrices, "learning_rate": factors[name], "weight_decay": decay})
        groups.append({"params": vectors, "learning_rate": factors[name], "weight_decay": 0.0})
    optimizer = paddle.optimizer.AdamW(base_rate, parameters=groups)

    optimizer.clear_grad()
    sum(p.sum() for p in model.parameters()).backward()  # every gradient is 1
    optimizer.step()
    return {
        name: [round(p.mean().item(), 5) for p in layer.parameters()]
        for name, layer in model.items()
    }


copied = one_step(rates)  # the mistake
after = one_step({name: rate / base_rate for name, rate in rates.items()})
for name in rates:
    print(name, after[name], "but with the rates copied:", copied[name])

mistakes = [
    [],
    [{"params": model.parameters()}, {"params": model["head"].parameters()}],
    model["head"].weight,  # not in a list
    None,
]
for parameters in mistakes:
    try:
        paddle.optimizer.SGD(parameters=parameters).step()
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        print(f"{type(error).__name__}: {error}")

cast = model["head"].bias.astype("float64")
cast.sum().backward()
paddle.optimizer.SGD(base_rate, parameters=[cast]).step()
print("a cast copy after a step:", cast.numpy().round(4))
