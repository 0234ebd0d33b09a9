"""A loss class gives the mean of the batch. A function in `keras.losses` reduces only the last axis.

--- zh ---

损失类返回整个 batch 的平均值；`keras.losses` 里的函数只在最后一个轴上归约。
"""

import keras
import numpy as np
import tensorflow as tf
from keras import losses

seed = 0

rng = np.random.default_rng(seed)
logits = tf.constant(rng.standard_normal((4, 3), "float32"))
x = tf.constant(rng.standard_normal((4, 3), "float32"))
y = tf.constant(rng.standard_normal((4, 3), "float32"))
z = tf.constant(rng.standard_normal((4, 3), "float32"))
maps = tf.constant(rng.standard_normal((1, 3, 2, 3), "float32"))
frames = tf.constant(rng.standard_normal((5, 2, 3), "float32"))
probabilities = tf.constant(rng.uniform(0.1, 0.9, (4, 3)).astype("float32"))
soft_labels = tf.constant(rng.dirichlet([2, 2, 2], 4).astype("float32"))
flags = tf.constant(np.eye(3, dtype="float32")[[0, 2, 1, 2]])
class_weights = tf.constant([0.5, 1.0, 3.0])
labels = tf.constant([0, 2, 1, 2])
padded_labels = tf.constant([0, -100, 1, 2])
pixel_labels = tf.constant([[[0, 2, 1], [1, 1, 0]]])
signs = tf.constant([1.0, -1.0, -1.0, 1.0])
words = tf.constant([[1, 2, 2], [2, 1, 0]])
word_lengths = tf.constant([3, 2])
frame_lengths = tf.constant([5, 4])


# One line per operation.
cross_entropy = losses.SparseCategoricalCrossentropy(from_logits=True)(labels, logits)
cross_entropy__lookalike = losses.SparseCategoricalCrossentropy()(labels, logits)
cross_entropy_per_sample = tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)
cross_entropy_ignoring_padding = losses.SparseCategoricalCrossentropy(
    from_logits=True, ignore_class=-100
)(padded_labels, logits)
cross_entropy_ignoring_padding__lookalike = tf.reduce_mean(
    losses.sparse_categorical_crossentropy(padded_labels, logits, True, ignore_class=-100)
)
cross_entropy_class_weights = losses.SparseCategoricalCrossentropy(
    True, reduction="mean_with_sample_weight"
)(labels, logits, tf.gather(class_weights, labels))
cross_entropy_class_weights__lookalike = losses.SparseCategoricalCrossentropy(True)(
    labels, logits, tf.gather(class_weights, labels)
)
cross_entropy_label_smoothing = losses.CategoricalCrossentropy(
    from_logits=True, label_smoothing=0.1
)(tf.one_hot(labels, 3), logits)
cross_entropy_soft_labels = losses.CategoricalCrossentropy(from_logits=True)(soft_labels, logits)
cross_entropy_per_pixel = losses.SparseCategoricalCrossentropy(from_logits=True)(
    pixel_labels, tf.transpose(maps, [0, 2, 3, 1])
)
negative_log_likelihood = -tf.reduce_mean(
    tf.gather(tf.nn.log_softmax(logits), labels, batch_dims=1)
)
negative_log_likelihood_summed = -tf.reduce_sum(
    tf.gather(tf.nn.log_softmax(logits), labels, batch_dims=1)
)
binary_cross_entropy = losses.BinaryCrossentropy()(flags, probabilities)
binary_cross_entropy__lookalike = losses.BinaryCrossentropy()(probabilities, flags)
binary_cross_entropy_per_element = keras.ops.binary_crossentropy(flags, probabilities)
binary_cross_entropy_per_element__lookalike = losses.binary_crossentropy(flags, probabilities)
binary_cross_entropy_with_logits = losses.BinaryCrossentropy(from_logits=True)(flags, logits)
binary_cross_entropy_positive_weight = tf.reduce_mean(
    tf.nn.weighted_cross_entropy_with_logits(flags, logits, class_weights)
)
sigmoid_focal_loss = losses.BinaryFocalCrossentropy(
    apply_class_balancing=True, alpha=0.25, from_logits=True
)(flags, logits)
sigmoid_focal_loss__lookalike = losses.BinaryFocalCrossentropy(alpha=0.25, from_logits=True)(
    flags, logits
)
mean_squared_error = losses.MeanSquaredError()(y, x)
squared_error_summed = tf.reduce_sum(tf.math.squared_difference(x, y))
squared_error_summed__lookalike = losses.MeanSquaredError(reduction="sum")(y, x)
mean_absolute_error = losses.MeanAbsoluteError()(y, x)
absolute_error_per_element = tf.abs(x - y)
absolute_error_per_element__lookalike = losses.MeanAbsoluteError(reduction="none")(y, x)
smooth_l1 = losses.Huber(delta=0.5)(y, x) / 0.5
smooth_l1__lookalike = losses.Huber(delta=0.5)(y, x)
smooth_l1_layer = losses.Huber()(y, x)
huber = losses.Huber(delta=0.5)(y, x)
kl_divergence = losses.KLDivergence()(soft_labels, tf.nn.softmax(logits))
kl_divergence__lookalike = losses.KLDivergence()(soft_labels, tf.nn.log_softmax(logits))
kl_divergence_summed = losses.KLDivergence(reduction="sum")(soft_labels, tf.nn.softmax(logits))
ctc = tf.reduce_mean(
    tf.nn.ctc_loss(words, frames, word_lengths, frame_lengths) / tf.cast(word_lengths, "float32")
)
ctc__lookalike = tf.reduce_mean(tf.nn.ctc_loss(words, frames, word_lengths, frame_lengths))
ctc_per_sample = tf.nn.ctc_loss(words, frames, word_lengths, frame_lengths)
margin_ranking = tf.reduce_mean(tf.nn.relu(0.5 - signs * (x[:, 0] - y[:, 0])))
triplet_margin = tf.reduce_mean(tf.nn.relu(tf.norm(x - y, axis=1) - tf.norm(x - z, axis=1) + 1))
pairwise_distance = tf.norm(x - y + 1e-6, axis=1)
