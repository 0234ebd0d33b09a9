"""A Python number takes the dtype of the tensor, if it can. A NumPy array takes it even if it cannot: added to
integers, its fractions are dropped without a word. Whole numbers become int32, where NumPy and
`tf.argmax` give int64. `tf.reduce_mean` of integers is an integer, so an accuracy computed that way is 0
unless every answer is right.

--- zh ---

Python 数值会尽量转成张量的类型。NumPy 数组则会被强制转换：和整型张量相加时，小数部分会被悄悄丢掉。
整数默认是 int32，而 NumPy 和 `tf.argmax` 给的是 int64。对整型做
`tf.reduce_mean` 得到的还是整型，这样算准确率，只要不是全对，结果就是 0。
"""

import tensorflow as tf

whole = [12, -7]
fractions = [0.5, 2.25]

counts = tf.constant(whole)
floats = tf.constant(fractions)
longs, halves = tf.cast(counts, tf.int64), tf.cast(floats, tf.float16)

for a, b in ((counts, floats), (counts, longs), (halves, floats)):
    try:
        a + b
    except tf.errors.InvalidArgumentError as error:
        print(f"{type(error).__name__}: {error}")
try:
    counts * 0.5  # integers times a Python float
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    counts / floats
except TypeError as error:
    print(f"{type(error).__name__}: {error}")

cast = tf.cast(counts, floats.dtype)
product = cast * floats
mean = tf.reduce_mean(cast)
truncated = tf.reduce_mean(counts)  # an integer
results = {
    "cast * float": product,
    "float16 * 0.5": halves * 0.5,
    "integer / 2": counts / 2,
    "integer // 2": counts // 2,
    "mean of integers": truncated,
    "mean after a cast": mean,
}

# Writing into a variable keeps its dtype.
try:
    tf.Variable(counts)[0].assign(2.9)
except TypeError as error:
    print(f"{type(error).__name__}: {error}")
results["2.9 into float"] = tf.Variable(cast)[0].assign(2.9)

for name, result in results.items():
    print(f"{name}: {result.numpy()!s} {result.dtype.name}")
