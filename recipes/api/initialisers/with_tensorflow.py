"""An initialiser is called with a shape, or passed to a layer as its `kernel_initializer`.

--- zh ---

初始化器可以传入形状直接调用，也可以作为 `kernel_initializer` 传给层。
"""

import math

import keras
import tensorflow as tf
from keras import initializers, layers

seed = 0
inputs = 250
outputs = 400


keras.utils.set_random_seed(seed)


def drawn(initializer: initializers.Initializer) -> tf.Tensor:
    """The weight, transposed to PyTorch's layout."""
    return tf.transpose(initializer((inputs, outputs)))


def built(layer: layers.Layer, *shape: int) -> layers.Layer:
    layer.build(shape)
    return layer


def truncated(mean: float, std: float, low: float, high: float) -> tf.Tensor:
    return tf.random.stateless_parameterized_truncated_normal(
        [outputs, inputs], [seed, 0], mean, std, low, high
    )


# One line per operation.
zeros = initializers.Zeros()((2, 3))
ones = initializers.Ones()((2, 3))
constant = initializers.Constant(0.5)((2, 3))
identity_matrix = initializers.Identity()((2, 3))
dirac = tf.eye(2)[..., None] * tf.one_hot(3 // 2, 3)
uniform = drawn(initializers.RandomUniform(0, 1))
uniform__lookalike = drawn(initializers.RandomUniform())
normal = drawn(initializers.RandomNormal(stddev=1))
normal__lookalike = drawn(initializers.RandomNormal())
truncated_normal = truncated(0.0, 0.02, low=-2.0, high=2.0)
truncated_normal__lookalike = drawn(initializers.TruncatedNormal(stddev=0.02))
xavier_uniform = drawn(initializers.GlorotUniform())
xavier_uniform_old_name = drawn(initializers.GlorotUniform())
xavier_uniform_with_gain = drawn(initializers.VarianceScaling(2.0**2, "fan_avg", "uniform"))
xavier_uniform_with_gain__lookalike = drawn(initializers.VarianceScaling(2.0, "fan_avg", "uniform"))
xavier_normal = drawn(initializers.VarianceScaling(1.0, "fan_avg", "untruncated_normal"))
xavier_normal__lookalike = drawn(initializers.GlorotNormal())
kaiming_normal = drawn(initializers.VarianceScaling(2.0, "fan_in", "untruncated_normal"))
kaiming_normal__lookalike = drawn(initializers.HeNormal())
kaiming_normal_fan_out = drawn(initializers.VarianceScaling(2.0, "fan_out", "untruncated_normal"))
kaiming_uniform = drawn(initializers.HeUniform())
kaiming_uniform__lookalike = initializers.HeUniform()((outputs, inputs))
kaiming_with_slope = drawn(
    initializers.VarianceScaling(2 / (1 + 1.0**2), "fan_in", "untruncated_normal")
)
orthogonal = drawn(initializers.Orthogonal())
gain = math.sqrt(2 / (1 + 0.2**2))
linear_default = drawn(initializers.VarianceScaling(1 / 3, "fan_in", "uniform"))
linear_default__lookalike = tf.transpose(built(layers.Dense(outputs), 1, inputs).kernel)
embedding_default = tf.identity(
    built(layers.Embedding(outputs, inputs, initializers.RandomNormal(stddev=1))).embeddings
)
embedding_default__lookalike = tf.identity(built(layers.Embedding(outputs, inputs)).embeddings)
