"""One more trap: an initialiser object, with an integer seed or none, returns the same numbers every time that it is called, so layers of one
shape that share it start out identical. Give each layer its own, with another seed or none.

--- zh ---

还有一个坑：不管种子是整数还是没设，同一个初始化器对象每次调用返回的数都一样，所以共用它的几个同形状的层，初始权重完全相同。
请给每层各建一个，种子要么不同，要么不设。
"""

import numpy as np
import tensorflow as tf
from tensorflow.keras import Input, Sequential, initializers, layers

value, deviation = 0.25, 0.02
inputs = [[0.5, -2.0]]

tf.keras.utils.set_random_seed(0)

layer = layers.Dense(3)
layer.build((None, 2))
took_effect = {}
layer.kernel_initializer = initializers.Constant(value)
took_effect["set after build"] = bool(np.any(layer.kernel.numpy() == value))
copy = layer.get_weights()[0]
copy[:] = value
took_effect["a copy"] = bool(np.any(layer.kernel.numpy() == value))
layer.kernel.assign(layer.kernel_initializer(layer.kernel.shape))
took_effect["the weight itself"] = bool(np.all(layer.kernel.numpy() == value))
print("took effect:", took_effect)
weights = layer.kernel.numpy().tolist()
print("read back:", weights)

gradients = {}
for start in (0.0, value):
    constant = initializers.Constant(start)
    hidden = layers.Dense(3, "tanh", kernel_initializer=constant)
    head = layers.Dense(1, kernel_initializer=constant)
    with tf.GradientTape() as tape:
        output = head(hidden(tf.constant(inputs)))
    gradients[str(start)] = gradient = tape.gradient(output, hidden.kernel)[0].numpy()
    print(f"all weights {start}: the three units' gradients are {gradient.round(3)}")

repeated = Sequential([Input([2]), *[layers.Dense(2)] * 3])
separate = Sequential([Input([2]), *[layers.Dense(2) for _ in range(3)]])
nets = {"[layer] * 3": repeated, "a comprehension": separate}
counts = {name: net.count_params() for name, net in nets.items()}
print("parameters:", counts)

cut = initializers.TruncatedNormal(stddev=deviation)([10_000]).numpy()
print(f"TruncatedNormal: {np.mean(abs(cut) > 2 * deviation):.0%} beyond two deviations")

shared = initializers.GlorotUniform(seed=7)
choices = {"one initialiser": [shared, shared], "one each": ["glorot_uniform", "glorot_uniform"]}
identical = {}
for name, pair in choices.items():
    model = Sequential([Input([2]), *[layers.Dense(2, kernel_initializer=each) for each in pair]])
    identical[name] = np.array_equal(*[dense.kernel.numpy() for dense in model.layers])
print("the two layers are identical:", identical)
