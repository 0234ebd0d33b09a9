"""`ImageDataGenerator` and `Tokenizer` survive under `tensorflow.keras`, though not under `keras`.

--- zh ---

`ImageDataGenerator` 和 `Tokenizer` 在 `tensorflow.keras` 下还保留着，在 `keras` 下则没有。
"""

from importlib import import_module

import keras
import numpy as np
import tensorflow as tf
from keras import layers, optimizers

rows = [[1.0, 5.0, 3.0], [4.0, 2.0, 9.0]]
rate, decay = 0.6, 0.5

try:
    from keras.utils import np_utils  # noqa: F401
except ImportError as error:
    print(f"{type(error).__name__}: {error}")
try:
    from keras.preprocessing.image import ImageDataGenerator
except ImportError as error:
    print(f"{type(error).__name__}: {error}")
    from tensorflow.keras.preprocessing.image import ImageDataGenerator

x = np.array(rows, "float32")
model = keras.Sequential([keras.Input((3,)), layers.Softmax()])
for old_spelling in (
    lambda: import_module("keras.utils.np_utils"),
    lambda: import_module("keras.utils.vis_utils"),
    lambda: import_module("keras.engine"),
    lambda: import_module("keras.layers.core"),
    lambda: import_module("tensorflow.keras.layers.experimental"),
    lambda: import_module("keras.wrappers.scikit_learn"),
    lambda: import_module("keras.preprocessing.text"),
    lambda: keras.backend.mean(x),
    lambda: optimizers.Adam(lr=rate),
    lambda: optimizers.Adam().lr,
    lambda: optimizers.Adam().minimize,
    lambda: optimizers.legacy.Adam(),
    lambda: model.fit_generator,
    lambda: model.fit(x, x, workers=2),
    lambda: model.predict_classes(x),
    lambda: keras.metrics.Mean().reset_states(),
    lambda: layers.Dropout(0.5)(x, True),
    lambda: layers.LSTM(2, batch_input_shape=(2, 5, 3)),
    lambda: layers.Dense(2, input_shape=(3,)),
    lambda: layers.Embedding(5, 2, input_length=3),
):
    try:
        old_spelling()
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        print(f"{type(error).__name__}: {error}")

classes = model.predict_on_batch(x).argmax(axis=-1)
print("classes:", classes, "one-hot:", keras.utils.to_categorical(classes).tolist())
print("keras.ops.mean:", float(keras.ops.mean(x)))
print("from tensorflow.keras:", ImageDataGenerator.__name__)


def rates_of(optimizer: optimizers.Optimizer) -> np.ndarray:
    """The rate of each of three steps, which replace `minimize` with a tape."""
    weight, rates = tf.Variable(0.0), []
    for _ in range(3):
        before = weight.numpy()
        with tf.GradientTape() as tape:
            loss = -weight  # so the weight rises by the learning rate
        optimizer.apply_gradients([(tape.gradient(loss, weight), weight)])
        rates.append(weight.numpy() - before)
    return np.array(rates)


ignored = rates_of(optimizers.SGD(learning_rate=rate, decay=decay))
print("rates with decay=:", ignored.round(4))
schedule = optimizers.schedules.InverseTimeDecay(rate, decay_steps=1, decay_rate=decay)
rates = rates_of(optimizers.SGD(learning_rate=schedule))
print("rates:", rates.round(4))
