"""Beware of `x * keep` with a boolean mask: it raises nothing and returns **booleans**, the logical "and" of
the two. `GlobalAveragePooling1D` takes a mask and computes the right mean.

--- zh ---

当心用布尔掩码直接写 `x * keep`：它不报错，返回的却是两者逻辑与的**布尔值**。`GlobalAveragePooling1D`
可以接收掩码，算出的均值是对的。
"""

import tensorflow as tf

# Two sequences, of three steps and of two, with four features.
sequences = [
    [[2.0, 3.0, 4.0, 5.0], [4.0, 9.0, 2.0, 8.0], [6.0, 6.0, 3.0, 2.0]],
    [[-2.0, -9.0, -3.0, -8.0], [-4.0, -3.0, -9.0, -7.0], [0.0, 0.0, 0.0, 0.0]],
]
attention_mask = [[1, 1, 1], [1, 1, 0]]


def report(error: Exception) -> None:
    """Print the first line of an error, without the name of the node."""
    line = str(error).splitlines()[0].split("}} ")[-1]
    print(f"{type(error).__name__}: {line}")


def masked_mean(x: tf.Tensor, keep: tf.Tensor) -> tf.Tensor:
    total = tf.reduce_sum(tf.where(keep[..., None], x, 0.0), axis=1)
    count = tf.reduce_sum(tf.cast(keep, x.dtype), axis=1, keepdims=True)
    return total / tf.maximum(count, 1.0)


x = tf.constant(sequences)
integers = tf.constant(attention_mask)
keep = integers != 0
factor = tf.cast(keep, x.dtype)
spoiled = tf.where(keep[..., None], x, float("nan"))

pooled = {
    "plain mean": tf.reduce_mean(x, axis=1),
    "NaN in the padding, times the mask": tf.reduce_sum(spoiled * factor[..., None], axis=1),
    "masked mean": masked_mean(spoiled, keep),
    "GlobalAveragePooling1D": tf.keras.layers.GlobalAveragePooling1D()(x, mask=keep),
    "plain maximum": tf.reduce_max(x, axis=1),
    "masked maximum": tf.reduce_max(tf.where(keep[..., None], x, float("-inf")), axis=1),
}
for name, result in pooled.items():
    print(f"{name}: {result[1].numpy().tolist()}")

# Mistakes with the mask itself.
flipped = ~integers
print("~ on integers:", flipped.numpy().tolist())
try:
    product = x * keep[..., None]
    print("floats times booleans:", product.dtype.name)
except tf.errors.InvalidArgumentError as error:
    report(error)
try:
    x * factor
except tf.errors.InvalidArgumentError as error:
    report(error)
try:
    tf.where(integers[..., None], x, tf.zeros_like(x))
except tf.errors.InvalidArgumentError as error:
    report(error)
try:
    padding = 1 - keep
except TypeError as error:
    report(error)

positive = x[..., 0] > 2
try:
    both = keep and positive
except ValueError as error:
    report(error)
both = keep & positive
print("joined with &:", both.numpy().tolist())
