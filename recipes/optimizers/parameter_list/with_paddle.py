"""`parameters()` is a list, so it cannot be used up; an empty one fails only at the step. A cast copy of a
parameter, which PyTorch refuses, is accepted here, and the model never sees its updates.

--- zh ---

`parameters()` 返回的是列表，可以反复遍历；空列表要到更新时才报错。参数转换类型后得到的副本在 PyTorch 里会报错，
这里却能传进去，只是模型里的参数不会得到更新。
"""

import paddle
from paddle import nn

model = nn.Linear(3, 2)  # the bias starts at zero

mistakes = [
    [],  # a filter that matched nothing
    model.weight,  # not in a list
    None,  # the argument left out
    [model.bias.astype("float64")],  # a copy: no error, and no update
]
model.bias.sum().backward()
for mistake in mistakes:
    try:
        paddle.optimizer.SGD(0.1, parameters=mistake).step()
    except (AttributeError, IndexError, TypeError) as error:
        print(f"{type(error).__name__}: {error}")
unmoved = model.bias.numpy()
print("bias after a step on its copy:", unmoved)

optimizer = paddle.optimizer.SGD(0.1, parameters=model.parameters())
optimizer.step()
moved = model.bias.numpy()
print("bias after a step on the model's parameters:", moved)
