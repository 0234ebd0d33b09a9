"""Normally the callback goes into `fit(callbacks=[...])`. Here it is called as `fit` would call it, which also
works in your own loop. The clash with a schedule shows only at the first plateau, perhaps hours in. A
metric that is missing draws a warning, and the rate never changes.

--- zh ---

这个回调通常传给 `fit(callbacks=[...])`。这里模仿 `fit` 直接调用它，自己写训练循环时也可以这么用。和 schedule 的冲突要到
第一次触发衰减时才报错，那时可能已经训了几个小时。监控的指标不存在时只有警告，学习率永远不变。
"""

from typing import Any

import keras
from keras.callbacks import ReduceLROnPlateau

losses = [0.9, 0.7, 0.72, 0.71, 0.73, 0.74, 0.75, 0.76]
accuracies = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.92, 0.94]
rate = 0.4
patience = 2

model = keras.Sequential([keras.Input([3]), keras.layers.Dense(2)])


def rates(
    name: str, metrics: list[float], learning_rate: Any = rate, **options: Any
) -> list[float]:
    model.compile(keras.optimizers.SGD(learning_rate), "mse")
    callback = ReduceLROnPlateau(factor=0.5, **options)
    callback.set_model(model)
    history = []
    for epoch, metric in enumerate(metrics):  # train and validate, then:
        callback.on_epoch_end(epoch, {name: metric})
        history.append(round(float(model.optimizer.learning_rate), 6))
    return history


hasty = rates("val_loss", losses, patience=patience)
print("a stalled loss:", hasty)
stalled = rates("val_loss", losses, patience=patience + 1)
print("counted as in PyTorch:", stalled)

try:
    rates("val_score", accuracies, monitor="val_score", patience=patience)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
right_way = rates("val_score", accuracies, monitor="val_score", patience=patience, mode="max")
print('with mode="max":', right_way)

unwatched = rates("loss", losses, patience=patience)  # it looks for val_loss
print("no validation data:", unwatched)

try:
    schedule = keras.optimizers.schedules.CosineDecay(rate, decay_steps=100)
    rates("val_loss", losses, schedule, patience=patience)
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
