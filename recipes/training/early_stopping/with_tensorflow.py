"""`restore_best_weights` is off by default, which leaves you the last weights. Without validation data there is no
`val_loss` to watch: the callback warns, and never stops the run.

--- zh ---

`restore_best_weights` 默认是关闭的，那样留下的是最后一个 epoch 的权重。没有验证集就没有 `val_loss` 可监控：回调只给出警告，永远不会停止训练。
"""

import keras
import numpy as np

patience = 2
min_delta = 0.01

x_train = np.array([[1.0], [2.0]])
x_valid = np.array([[1.5], [-0.5]])
y_train, y_valid = 4 * x_train, 2.3 * x_valid

layer = keras.layers.Dense(1, use_bias=False, kernel_initializer=keras.initializers.Constant(0.5))
model = keras.Sequential([keras.Input([1]), layer])
model.compile(keras.optimizers.SGD(0.04), "mse")

stopper = keras.callbacks.EarlyStopping(
    patience=patience, min_delta=min_delta, restore_best_weights=True
)
history = model.fit(
    x_train, y_train, validation_data=(x_valid, y_valid), epochs=100, callbacks=[stopper], verbose=0
)

losses, best_epoch = history.history["val_loss"], stopper.best_epoch
weight = layer.kernel.numpy().item()
print("validation losses:", [round(loss, 2) for loss in losses])
print(f"restored epoch {best_epoch}, with weight {weight:.3f}")

# The mistake: nothing to validate on.
model.fit(x_train, y_train, callbacks=[keras.callbacks.EarlyStopping()], verbose=0)
