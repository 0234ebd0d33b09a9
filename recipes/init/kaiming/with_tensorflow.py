"""`HeUniform` and `HeNormal` have no slope and no mode; `VarianceScaling` expresses both. `HeNormal` is
truncated, so its largest weight is smaller than in the other frameworks at the same standard deviation.

--- zh ---

`HeUniform` 和 `HeNormal` 既没有斜率也没有 mode 参数，两者都可以用 `VarianceScaling` 表达。`HeNormal`
是截断正态分布，所以标准差相同时，最大的权重比另外两个框架的小。
"""

import math

import tensorflow as tf
from tensorflow.keras import initializers, layers

slope = 0.5


def measure(label: str, initializer: initializers.Initializer) -> tuple[float, float]:
    conv = layers.Conv2D(128, 3, kernel_initializer=initializer)
    conv.build((None, None, None, 64))
    weight = conv.kernel.numpy()
    largest, std = float(abs(weight).max()), float(weight.std())
    print(f"{label}: largest {largest:.4f}, std {std:.4f}")
    return largest, std


tf.keras.utils.set_random_seed(0)
fan_in = 64 * 3 * 3
print(f"sqrt(6 / fan_in) = {math.sqrt(6 / fan_in):.4f}")

uniform = measure("uniform", initializers.HeUniform())
normal = measure("normal", initializers.HeNormal())
scale = 2 / (1 + slope**2)
leaky = measure("with a slope", initializers.VarianceScaling(scale, "fan_in", "uniform"))

# Send a signal and a gradient, each of variance 1, through a ReLU and a widening layer.
variances = {}
for mode in ("fan_in", "fan_out"):
    he = initializers.VarianceScaling(2.0, mode, "untruncated_normal")
    layer = layers.Dense(1152, kernel_initializer=he)
    x = tf.random.normal([256, 576])
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = layer(tf.nn.relu(x))
    gradient = tape.gradient(y, x, output_gradients=tf.random.normal(y.shape))
    variances[mode] = forward, backward = float(y.numpy().var()), float(gradient.numpy().var())
    print(f"{mode}: variance forward {forward:.3f}, backward {backward:.3f}")
