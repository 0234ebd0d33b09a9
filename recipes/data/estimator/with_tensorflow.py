"""A dict of features still works, if the model's inputs are a dict with the same keys.

--- zh ---

特征仍然可以用字典，只要模型的输入也是键名相同的字典。
"""

import keras
import tensorflow as tf

xs = [[0.0], [1.0], [2.0], [3.0]]
ys = [[1.0], [3.0], [5.0], [7.0]]
epochs = 5

for module in tf, tf.compat.v1:
    try:
        print("still there:", module.estimator.Estimator.__name__)
    except AttributeError as error:
        print(f"{type(error).__name__}: {error}")

dataset = tf.data.Dataset.from_tensor_slices(({"x": xs}, ys)).batch(2)

features = {"x": keras.Input([1], name="x")}
model = keras.Model(features, keras.layers.Dense(1, kernel_initializer="zeros")(features["x"]))
model.compile(optimizer=keras.optimizers.SGD(0.02), loss="mse")

model.fit(dataset, epochs=epochs, shuffle=False, verbose=0)
loss = model.evaluate(dataset, verbose=0)
predictions = model.predict(dataset, verbose=0).ravel().tolist()
print(f"loss: {loss:.4f}")
print("predictions:", [round(value, 3) for value in predictions])
