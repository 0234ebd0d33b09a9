"""Keras has an attention layer but no transformer layers, so the set-up composes them. `key_dim` is
the width of one head.

--- zh ---

Keras 有注意力层，但没有 transformer 层，所以由准备代码组合而成。`key_dim` 是单个头的宽度。
"""

from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers

seed = 0

rng = np.random.default_rng(seed)
q = tf.constant(rng.standard_normal((1, 2, 3, 4), "float32"))
k = tf.constant(rng.standard_normal((1, 2, 3, 4), "float32"))
v = tf.constant(rng.standard_normal((1, 2, 3, 4), "float32"))
offsets = tf.constant(rng.standard_normal((1, 2, 3, 3), "float32"))
x = tf.constant(rng.standard_normal((2, 3, 4), "float32"))
memory = tf.constant(rng.standard_normal((2, 3, 4), "float32"))
values = tf.constant(rng.standard_normal((2, 3, 4), "float32"))
keep = tf.constant([[True, False, True], [True, True, False], [False, True, True]])
padding = tf.constant([[False, False, True], [False, True, True]])
# Query, key, value, output and feed-forward projections, each (out, in).
weights = rng.standard_normal((5, 4, 4), "float32") / 2
biases = rng.standard_normal((5, 4), "float32") / 2

tf.config.experimental.enable_tensor_float_32_execution(False)


def swap(*tensors: tf.Tensor) -> Any:
    """Exchanges the heads and time axes."""
    swapped = [tf.transpose(tensor, [0, 2, 1, 3]) for tensor in tensors]
    return swapped if len(swapped) > 1 else swapped[0]


def loaded(layer: layers.MultiHeadAttention) -> layers.MultiHeadAttention:
    layer(x, x)  # creates the weights
    arrays = [array for i in range(4) for array in (weights[i].T, biases[i])]
    layer.set_weights([a.reshape(w.shape) for a, w in zip(arrays, layer.weights, strict=True)])
    return layer


def norm(x: tf.Tensor) -> tf.Tensor:
    return layers.LayerNormalization(epsilon=1e-5)(x)


def feed_forward(x: tf.Tensor, activation: str = "relu") -> tf.Tensor:
    for layer in (layers.Dense(4, activation), layers.Dense(4)):
        layer.build(x.shape)
        layer.set_weights([weights[4].T, biases[4]])
        x = layer(x)
    return x


def encode(x: tf.Tensor, mask: tf.Tensor | None = None) -> tf.Tensor:
    x = norm(x + loaded(layers.MultiHeadAttention(2, 2))(x, x, attention_mask=mask))
    return norm(x + feed_forward(x))


def encode_norm_first(x: tf.Tensor) -> tf.Tensor:
    normed = norm(x)
    x = x + loaded(layers.MultiHeadAttention(2, 2))(normed, normed)
    return x + feed_forward(norm(x), "gelu")


def decode(x: tf.Tensor, memory: tf.Tensor) -> tf.Tensor:
    x = norm(x + loaded(layers.MultiHeadAttention(2, 2))(x, x))
    x = norm(x + loaded(layers.MultiHeadAttention(2, 2))(x, memory))
    return norm(x + feed_forward(x))


# One line per operation.
dot_product_attention = swap(keras.ops.dot_product_attention(*swap(q, k, v)))
dot_product_attention__lookalike = keras.ops.dot_product_attention(q, k, v)
dot_product_causal = swap(keras.ops.dot_product_attention(*swap(q, k, v), is_causal=True))
dot_product_masked = swap(keras.ops.dot_product_attention(*swap(q, k, v), mask=keep[None, None]))
dot_product_biased = swap(keras.ops.dot_product_attention(*swap(q, k, v), bias=offsets))
dot_product_scaled = swap(keras.ops.dot_product_attention(*swap(q, k, v), scale=1.0))
grouped_query_attention = swap(
    keras.ops.dot_product_attention(*swap(q, *(tf.repeat(t[:, :1], 2, axis=1) for t in (k, v))))
)
multi_head_attention = loaded(layers.MultiHeadAttention(2, key_dim=2))(x, key=memory, value=values)
multi_head_attention__lookalike = loaded(layers.MultiHeadAttention(2, key_dim=2))(x, memory, values)
multi_head_time_first = keras.ops.swapaxes(
    loaded(layers.MultiHeadAttention(2, 2))(*[keras.ops.swapaxes(x, 0, 1)] * 2), 0, 1
)
multi_head_time_first__lookalike = loaded(layers.MultiHeadAttention(2, 2))(x, x)
multi_head_masked = loaded(layers.MultiHeadAttention(2, 2))(x, x, attention_mask=keep[None])
multi_head_masked__lookalike = loaded(layers.MultiHeadAttention(2, 2))(
    x, x, attention_mask=~keep[None]
)
multi_head_padded = loaded(layers.MultiHeadAttention(2, 2))(x, x, attention_mask=~padding[:, None])
attention_weights = tf.reduce_mean(
    loaded(layers.MultiHeadAttention(2, 2))(x, x, return_attention_scores=True)[1], axis=1
)
multi_head_function = loaded(layers.MultiHeadAttention(2, 2))(x[:1], x[:1])[0]
causal_mask = keras.ops.triu(tf.fill((3, 3), -np.inf), 1)
encoder_layer = encode(x)
encoder_layer_time_first = tf.transpose(encode(tf.transpose(x, [1, 0, 2])), [1, 0, 2])
encoder_layer_norm_first = encode_norm_first(x)
encoder = encode(encode(x, ~padding[:, None]), ~padding[:, None])
decoder = decode(x, memory)
transformer = norm(decode(x, norm(encode(memory))))
