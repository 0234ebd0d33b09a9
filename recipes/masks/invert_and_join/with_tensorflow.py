"""Beware of `x * keep` with a boolean mask: it raises nothing and returns **booleans**, the logical "and" of
the two.

--- zh ---

当心用布尔掩码直接写 `x * keep`：它不报错，返回的却是两者逻辑与的**布尔值**。
"""

import tensorflow as tf

attention_mask = [[1, 1, 1], [1, 1, 0]]
is_word = [[False, True, True], [False, True, True]]  # the first token is a special one


def report(error: Exception) -> None:
    """Print the first line of an error, without the name of the node."""
    line = str(error).splitlines()[0].split("}} ")[-1]
    print(f"{type(error).__name__}: {line}")


x = tf.ones([2, 3, 4])  # (batch, time, features)
integers, words = tf.constant(attention_mask), tf.constant(is_word)

keep = integers != 0
padding = ~keep
both = keep & words
zeroed = tf.where(keep[..., None], x, 0.0)
print("inverted:", padding.numpy().tolist(), "joined:", both.numpy().tolist())

flipped = ~integers  # -2 and -1
print("~ on integers:", flipped.numpy().tolist())
try:
    joined = keep and words
except ValueError as error:
    report(error)
try:
    weighted = x * tf.cast(keep, x.dtype)  # the mask has no axis for the features
except tf.errors.InvalidArgumentError as error:
    report(error)
try:
    tf.where(integers[..., None], x, tf.zeros_like(x))
except tf.errors.InvalidArgumentError as error:
    report(error)
try:
    inverted = 1 - keep
except TypeError as error:
    report(error)
try:
    product = x * keep[..., None]
    print("floats times booleans:", product.dtype.name)
except tf.errors.InvalidArgumentError as error:
    report(error)
