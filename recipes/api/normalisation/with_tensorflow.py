"""Images are channels-last. A Keras layer uses the batch's statistics only when called with
`training=True`.

--- zh ---

图像的通道维在最后。Keras 的层只有传了 `training=True` 才使用当前 batch 的统计量。
"""

import keras
import numpy as np
import tensorflow as tf
from keras import layers

seed = 0

rng = np.random.default_rng(seed)
x = tf.constant(rng.standard_normal((3, 4), "float32"))
y = tf.constant(rng.standard_normal((3, 4), "float32"))
images = tf.constant(rng.standard_normal((2, 4, 2, 2), "float32"))
scale = tf.constant(rng.standard_normal((4,), "float32"))
shift = tf.constant(rng.standard_normal((4,), "float32"))
mean = rng.standard_normal(4, "float32")
variance = rng.uniform(0.5, 2, 4).astype("float32")

images_last = tf.transpose(images, [0, 2, 3, 1])


def after_one_batch(layer: layers.Layer, batch: tf.Tensor) -> layers.Layer:
    layer(batch, training=True)
    return layer


class UnbiasedBatchNorm(layers.BatchNormalization):
    def call(self, inputs: tf.Tensor, training: bool = False) -> tf.Tensor:
        outputs = super().call(inputs, training=training)
        if training and self.trainable:
            values = tf.reshape(inputs, [-1, inputs.shape[-1]])
            count = tf.cast(tf.shape(values)[0], values.dtype)
            missing = tf.math.reduce_variance(values, axis=0) / (count - 1)
            self.moving_variance.assign_add((1 - self.momentum) * missing)
        return outputs


# One line per operation.
batch_norm1d = layers.BatchNormalization(momentum=0.9, epsilon=1e-5)(x, training=True)
batch_norm1d__lookalike = layers.BatchNormalization(momentum=0.9, epsilon=1e-5)(x)
batch_norm2d = layers.BatchNormalization(momentum=0.9, epsilon=1e-5)(images_last, training=True)
batch_norm2d__lookalike = layers.BatchNormalization()(images_last, training=True)
batch_norm_epsilon = layers.BatchNormalization(momentum=0.9, epsilon=1e-3)(
    images_last, training=True
)
batch_norm3d = layers.BatchNormalization(momentum=0.9, epsilon=1e-5)(
    images_last[:, None], training=True
)
running_mean = tf.identity(
    after_one_batch(layers.BatchNormalization(momentum=0.9), images_last).moving_mean
)
running_mean__lookalike = tf.identity(
    after_one_batch(layers.BatchNormalization(momentum=0.1), images_last).moving_mean
)
running_variance = tf.identity(
    after_one_batch(UnbiasedBatchNorm(momentum=0.9), images_last).moving_variance
)
running_variance__lookalike = tf.identity(
    after_one_batch(layers.BatchNormalization(momentum=0.9), images_last).moving_variance
)
batch_norm_function = tf.nn.batch_normalization(images_last, mean, variance, shift, scale, 1e-5)
batch_norm_function__lookalike = tf.nn.batch_normalization(
    images_last, mean, variance, scale, shift, 1e-5
)
sync_batch_norm = layers.BatchNormalization(momentum=0.9, epsilon=1e-5, synchronized=True)(
    images_last, training=True
)
layer_norm = layers.LayerNormalization(epsilon=1e-5)(x)
layer_norm__lookalike = layers.LayerNormalization()(x)
layer_norm_without_weights = layers.LayerNormalization(
    [-2, -1], epsilon=1e-5, center=False, scale=False
)(images)
layer_norm_function = keras.ops.layer_normalization(x, scale, shift, epsilon=1e-5)
rms_norm = layers.RMSNormalization(epsilon=1e-6)(x)
rms_norm_function = keras.ops.rms_normalization(x, scale, epsilon=1e-6)
group_norm = layers.GroupNormalization(2, epsilon=1e-5)(images_last)
group_norm__lookalike = layers.GroupNormalization(2)(images_last)
group_norm_without_weights = layers.GroupNormalization(2, epsilon=1e-5, center=False, scale=False)(
    images_last
)
group_norm_function = (
    layers.GroupNormalization(2, epsilon=1e-5, center=False, scale=False)(images_last) * scale
    + shift
)
instance_norm = layers.GroupNormalization(-1, epsilon=1e-5, center=False, scale=False)(images_last)
instance_norm_parameter_count = len(
    after_one_batch(layers.GroupNormalization(-1, center=False, scale=False), x).weights
)
instance_norm_parameter_count__lookalike = len(
    after_one_batch(layers.GroupNormalization(-1), x).weights
)
instance_norm_function = tf.nn.batch_normalization(
    images_last, *tf.nn.moments(images_last, [1, 2], keepdims=True), shift, scale, 1e-5
)
local_response_norm = tf.nn.local_response_normalization(images_last, 1, alpha=0.3 / 3, beta=0.75)
local_response_norm__lookalike = tf.nn.local_response_normalization(images_last, 3, alpha=0.3)
unit_length = tf.math.l2_normalize(x, axis=1)
unit_length__lookalike = tf.math.l2_normalize(x)
cosine_similarity = -keras.losses.cosine_similarity(x, y)
cosine_similarity__lookalike = keras.losses.cosine_similarity(x, y)
cosine_similarity_layer = layers.Dot(axes=1, normalize=True)([x, y])[:, 0]
cosine_similarity_of_columns = -keras.losses.cosine_similarity(x, y, axis=0)
