"""The loop is PyTorch's. With the high-level `paddle.Model.fit`, there is `paddle.callbacks.EarlyStopping`.

--- zh ---

循环的写法和 PyTorch 一样。用高层 API `paddle.Model.fit` 时，可以改用 `paddle.callbacks.EarlyStopping`。
"""

import copy

import paddle
from paddle import nn
from paddle.nn.functional import mse_loss

patience = 2
min_delta = 0.01

x_train = paddle.to_tensor([[1.0], [2.0]])
x_valid = paddle.to_tensor([[1.5], [-0.5]])
y_train, y_valid = 4 * x_train, 2.3 * x_valid

model = nn.Linear(1, 1, weight_attr=nn.initializer.Constant(0.5), bias_attr=False)
optimizer = paddle.optimizer.SGD(0.04, parameters=model.parameters())

losses = []
best_loss, best_epoch, best_state = float("inf"), 0, copy.deepcopy(model.state_dict())
for epoch in range(100):
    optimizer.clear_grad()
    mse_loss(model(x_train), y_train).backward()
    optimizer.step()

    with paddle.no_grad():
        loss = mse_loss(model(x_valid), y_valid).item()
    losses.append(loss)
    if loss < best_loss - min_delta:
        best_loss, best_epoch, best_state = loss, epoch, copy.deepcopy(model.state_dict())
    elif epoch - best_epoch >= patience:
        break

model.set_state_dict(best_state)
weight = model.weight.item()
print("validation losses:", [round(loss, 2) for loss in losses])
print(f"restored epoch {best_epoch}, with weight {weight:.3f}")
