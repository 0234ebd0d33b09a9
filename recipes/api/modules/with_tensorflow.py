"""`Scale` is a small layer with one trainable weight and one that is not.

--- zh ---

`Scale` 是一个小层，有一个可训练的权重和一个不可训练的权重。
"""

import math
import tempfile
from collections.abc import Callable

import keras
import numpy as np
import tensorflow as tf
from keras import initializers, layers

seed = 0

rng = np.random.default_rng(seed)
x = tf.constant(rng.standard_normal((2, 3), "float32"))
weight = rng.standard_normal((3, 3), "float32")


class Scale(layers.Layer):
    def __init__(self, gain: float = 2.0) -> None:
        super().__init__()
        self.gain = self.add_weight(shape=[3], initializer=initializers.Constant(gain), name="gain")
        self.offset = self.add_weight(shape=[3], initializer="ones", trainable=False, name="offset")

    def call(self, x: tf.Tensor) -> tf.Tensor:
        return x * self.gain + self.offset


def dense() -> layers.Dense:
    layer = layers.Dense(3, use_bias=False)
    layer.build(x.shape)
    layer.set_weights([weight.T])
    return layer


def copied(source: layers.Layer, target: layers.Layer) -> layers.Layer:
    target.set_weights(source.get_weights())
    return target


def frozen(layer: layers.Layer) -> layers.Layer:
    layer.trainable = False
    return layer


def exported_and_loaded(layer: layers.Layer) -> Callable[..., tf.Tensor]:
    with tempfile.TemporaryDirectory() as folder:
        keras.Sequential([keras.Input([3]), layer]).export(folder, verbose=False)
        return layers.TFSMLayer(folder)


def reset(layer: layers.LayerNormalization) -> layers.Layer:
    layer.build(x.shape)
    layer.gamma.assign(tf.zeros(3))
    layer.gamma.assign(layer.gamma_initializer(layer.gamma.shape))
    return layer


# One line per operation.
custom_module = Scale()(x)
sequential = keras.Sequential([dense(), layers.ReLU(), Scale()])(x)
identity = layers.Identity()(x)
module_list = [dense(), Scale()][1](x)
module_dict = {"head": dense()}["head"](x)
parameter = keras.Variable(tf.ones(3)) * x
frozen_parameter = keras.Variable(tf.ones(3), trainable=False).trainable
parameter_list = [Scale().gain][0] * x
parameter_names = [variable.name for variable in Scale().trainable_weights]
parameter_count = sum(math.prod(w.shape) for w in Scale().trainable_weights)
parameter_count__lookalike = sum(math.prod(w.shape) for w in Scale().weights)
batch_norm_parameters = len(
    keras.Sequential([keras.Input([3]), layers.BatchNormalization()]).trainable_weights
)
buffers = [tf.identity(variable) for variable in Scale().non_trainable_weights]
state_names = [variable.name for variable in Scale().weights]
load_state = copied(Scale(5.0), Scale())(x)
children = len(keras.Sequential([dense(), Scale()]).layers)
evaluation_mode = layers.Dropout(0.5)(x, training=False)
freeze = len(frozen(Scale()).trainable_weights)
reset_parameters = tf.identity(reset(layers.LayerNormalization()).gamma)
parameters_to_vector = tf.concat([tf.reshape(w, [-1]) for w in Scale().trainable_weights], axis=0)
weight_norm = tf.norm(dense().kernel, axis=0)
compile_model = tf.function(Scale())(x)
is_compiling = tf.inside_function()
script_model = tf.function(dense())(x)
trace_save_and_load = exported_and_loaded(dense())(x)
export_and_load = exported_and_loaded(dense())(x)
