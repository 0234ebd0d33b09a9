"""Images are channels-last, and so are the results. A Keras layer takes no input width: its first call
creates its weights.

--- zh ---

图像的通道维在最后，结果也一样。Keras 的层不需要给出输入宽度，权重在第一次调用时才创建。
"""

from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers

seed = 0

rng = np.random.default_rng(seed)
x = tf.constant(rng.standard_normal((2, 3), "float32"))
weight = tf.constant(rng.standard_normal((3, 3), "float32"))
bias = tf.constant(rng.standard_normal((3,), "float32"))
signal = tf.constant(rng.standard_normal((1, 2, 6), "float32"))
images = tf.constant(rng.standard_normal((1, 2, 4, 4), "float32"))
volume = tf.constant(rng.standard_normal((1, 2, 3, 3, 3), "float32"))
kernel1d = tf.constant(rng.standard_normal((3, 2, 3), "float32"))
kernel = tf.constant(rng.standard_normal((3, 2, 3, 3), "float32"))
kernel3d = tf.constant(rng.standard_normal((3, 2, 2, 2, 2), "float32"))
up_kernel1d = tf.constant(rng.standard_normal((2, 3, 3), "float32"))
up_kernel = tf.constant(rng.standard_normal((2, 3, 3, 3), "float32"))
depth_kernel = tf.constant(rng.standard_normal((2, 1, 3, 3), "float32"))
deep_images = tf.constant(rng.standard_normal((1, 8, 2, 2), "float32"))
columns = tf.constant(rng.standard_normal((1, 8, 4), "float32"))
table = tf.constant(rng.standard_normal((4, 3), "float32"))
sequence = tf.constant(rng.standard_normal((2, 4, 3), "float32"))
tokens = tf.constant([[1, 0, 3], [2, 1, 0]])

ones = tf.ones((500, 2, 1, 200))
signal_last = tf.transpose(signal, [0, 2, 1])
images_last = tf.transpose(images, [0, 2, 3, 1])
volume_last = tf.transpose(volume, [0, 2, 3, 4, 1])
deep_images_last = tf.transpose(deep_images, [0, 2, 3, 1])
one_pixel = [[0, 0], [1, 1], [1, 1], [0, 0]]
tf.config.experimental.enable_tensor_float_32_execution(False)


def loaded(layer: layers.Layer, *values: Any) -> Callable[..., Any]:
    def call(*inputs: Any) -> Any:
        layer(*inputs)  # creates the weights
        layer.set_weights(values)
        return layer(*inputs)

    return call


def keras_kernel(kernel: tf.Tensor) -> tf.Tensor:
    """(out, in, *size) becomes (*size, in, out)."""
    return tf.transpose(kernel, [*range(2, kernel.ndim), 1, 0])


def gate_weights(gates: int) -> list[np.ndarray]:
    """Input weight, hidden weight, input bias and hidden bias, in PyTorch's layout."""
    rng = np.random.default_rng(seed)
    return [rng.standard_normal((2 * gates, *rest), "float32") for rest in ([3], [2], [], [])]


def one_bias(weights: list[np.ndarray]) -> list[np.ndarray]:
    w_input, w_hidden, b_input, b_hidden = weights
    return [w_input.T, w_hidden.T, b_input + b_hidden]


def gru_weights(weights: list[np.ndarray], order: tuple[int, ...] = (1, 0, 2)) -> list[np.ndarray]:
    """PyTorch's gates are reset, update, new; Keras's are update, reset, new."""
    w_input, w_hidden, *biases = (w.reshape(3, -1)[list(order)].reshape(w.shape) for w in weights)
    return [w_input.T, w_hidden.T, np.stack(biases)]


def regroup(images: tf.Tensor, groups: int) -> tf.Tensor:
    """Channels ordered as (groups, rest) become (rest, groups)."""
    order = np.arange(images.shape[-1]).reshape(groups, -1).T.ravel()
    return tf.gather(images, order, axis=-1)


# One line per operation.
linear = loaded(layers.Dense(3), tf.transpose(weight), bias)(x)
linear__lookalike = loaded(layers.Dense(3), weight, bias)(x)
linear_without_bias = loaded(layers.Dense(3, use_bias=False), tf.transpose(weight))(x)
linear_function = tf.matmul(x, weight, transpose_b=True) + bias
conv1d = loaded(layers.Conv1D(3, 3), keras_kernel(kernel1d), bias)(signal_last)
conv1d_function = tf.nn.conv1d(signal_last, keras_kernel(kernel1d), 2, "VALID") + bias
conv1d_causal = loaded(
    layers.Conv1D(3, 3, padding="causal", dilation_rate=2), keras_kernel(kernel1d), bias
)(signal_last)
conv2d = loaded(layers.Conv2D(3, 3), keras_kernel(kernel), bias)(images_last)
conv2d__lookalike = loaded(layers.Conv2D(3, 3), tf.transpose(kernel), bias)(images_last)
conv2d_strided = loaded(layers.Conv2D(3, 3, strides=2), keras_kernel(kernel), bias)(
    layers.ZeroPadding2D(1)(images_last)
)
conv2d_strided__lookalike = loaded(
    layers.Conv2D(3, 3, strides=2, padding="same"), keras_kernel(kernel), bias
)(images_last)
conv2d_same = loaded(layers.Conv2D(3, 3, padding="same"), keras_kernel(kernel), bias)(images_last)
conv2d_dilated = tf.nn.convolution(images_last, keras_kernel(kernel), padding="SAME", dilations=2)
conv2d_depthwise = loaded(
    layers.DepthwiseConv2D(3, use_bias=False), tf.transpose(depth_kernel, [2, 3, 0, 1])
)(images_last)
conv2d_function = tf.nn.conv2d(images_last, keras_kernel(kernel), 2, one_pixel) + bias
conv3d = loaded(layers.Conv3D(3, 2), keras_kernel(kernel3d), bias)(volume_last)
conv_transpose1d = loaded(layers.Conv1DTranspose(3, 3, strides=2), keras_kernel(up_kernel1d), bias)(
    signal_last
)
conv_transpose2d = loaded(layers.Conv2DTranspose(3, 3, 2), keras_kernel(up_kernel), bias)(
    images_last
)[:, 1:, 1:]
conv_transpose2d__lookalike = loaded(
    layers.Conv2DTranspose(3, 3, 2, "same"), keras_kernel(up_kernel), bias
)(images_last)
conv_transpose2d_function = (
    keras.ops.conv_transpose(images_last, keras_kernel(up_kernel), strides=1) + bias
)
embedding = loaded(layers.Embedding(4, 3), table)(tokens)
embedding_function = tf.nn.embedding_lookup(table, tokens)
embedding_with_padding = tf.where(
    tokens[..., None] == 0, tf.stop_gradient(table[0]), tf.gather(table, tokens)
)
frozen_embedding = loaded(layers.Embedding(4, 3, trainable=False), table)(tokens)
embedding_bag = tf.reduce_mean(loaded(layers.Embedding(4, 3), table)(tokens), axis=1)
lstm = loaded(layers.LSTM(2, return_sequences=True), *one_bias(gate_weights(4)))(sequence)
lstm_time_first = tf.transpose(
    loaded(layers.LSTM(2, return_sequences=True), *one_bias(gate_weights(4)))(
        tf.transpose(sequence, [1, 0, 2])
    ),
    [1, 0, 2],
)
lstm_time_first__lookalike = loaded(
    layers.LSTM(2, return_sequences=True), *one_bias(gate_weights(4))
)(sequence)
lstm_final_state = [
    s[None]
    for s in loaded(layers.LSTM(2, return_state=True), *one_bias(gate_weights(4)))(sequence)[1:]
]
lstm_bidirectional = loaded(
    layers.Bidirectional(layers.LSTM(2, return_sequences=True)), *one_bias(gate_weights(4)) * 2
)(sequence)
gru = tf.transpose(
    loaded(layers.GRU(2, return_sequences=True), *gru_weights(gate_weights(3)))(
        tf.transpose(sequence, [1, 0, 2])
    ),
    [1, 0, 2],
)
gru__lookalike = loaded(layers.GRU(2, return_sequences=True), *gru_weights(gate_weights(3)))(
    sequence
)
simple_rnn = tf.transpose(
    loaded(layers.SimpleRNN(2, return_sequences=True), *one_bias(gate_weights(1)))(
        tf.transpose(sequence, [1, 0, 2])
    ),
    [1, 0, 2],
)
lstm_cell = loaded(layers.LSTMCell(2), *one_bias(gate_weights(4)))(x, [tf.zeros((2, 2))] * 2)[1]
gru_cell = loaded(layers.GRUCell(2), *gru_weights(gate_weights(3)))(x, [tf.zeros((2, 2))])[0]
gru_cell__lookalike = loaded(layers.GRUCell(2), *gru_weights(gate_weights(3), order=(0, 1, 2)))(
    x, [tf.zeros((2, 2))]
)[0]
dropout = tf.reshape(layers.Dropout(0.25)(ones, training=True), [-1])
dropout__lookalike = tf.reshape(layers.Dropout(0.25)(ones), [-1])
dropout_function = tf.reshape(tf.nn.dropout(ones, 0.25), [-1])
dropout_channels = tf.reduce_mean(layers.SpatialDropout2D(0.25)(ones, training=True), axis=(1, 2))
flatten = layers.Flatten()(layers.Permute((3, 1, 2))(images_last))
flatten__lookalike = layers.Flatten()(images_last)
unflatten = layers.Reshape((2, 4, 4))(columns)
unfold_patches = keras.ops.unfold(images, 2, stride=2)
unfold_dilated = keras.ops.unfold(images, 2, dilation=2)
fold_patches = keras.ops.fold(columns, (3, 3), 2)
pixel_shuffle = tf.nn.depth_to_space(regroup(deep_images_last, groups=2), 2)
pixel_shuffle__lookalike = tf.nn.depth_to_space(deep_images_last, 2)
pixel_shuffle_function = tf.nn.depth_to_space(regroup(deep_images_last, groups=2), 2)
pixel_unshuffle = regroup(tf.nn.space_to_depth(images_last, 2), groups=4)
pixel_unshuffle__lookalike = tf.nn.space_to_depth(images_last, 2)
