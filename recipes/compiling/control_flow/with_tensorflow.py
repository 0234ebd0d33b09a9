"""AutoGraph does the rewriting. `autograph=False` stands here for any code that it does not convert.
A loop over a tensor becomes one graph loop, whose variables must keep their shapes and whose tensors
cannot leave through a Python list.

--- zh ---

改写由 AutoGraph 完成，这里用 `autograph=False` 代表一切没有被它转换的代码。对张量的循环会变成图里的一个循环，
循环变量的形状必须保持不变，循环里的张量也不能通过 Python 列表带出来。
"""

import tensorflow as tf

rows = [[2.0, -3.0, 0.5], [4.0, -5.0, 1.75]]

x = tf.constant(rows)


def is_positive(x: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(x) > 0


def branch(x: tf.Tensor) -> tf.Tensor:
    return x * 2 if is_positive(x) else x - 1


def one_branch(x: tf.Tensor) -> tf.Tensor:
    if is_positive(x):
        y = x * 2
    return y


def comprehension(x: tf.Tensor) -> tf.Tensor:
    return tf.stack([tf.cumsum(row) for row in x])


def concatenate(x: tf.Tensor) -> tf.Tensor:
    totals = x[:1]
    for row in x[1:]:
        totals = tf.concat([totals, totals[-1:] + row], axis=0)
    return totals


def append(x: tf.Tensor) -> tf.Tensor:
    total, totals = tf.zeros_like(x[0]), []
    for row in x:
        total += row
        totals.append(total)
    return tf.stack(totals)


mistakes = [tf.function(branch, autograph=False)]
mistakes += map(tf.function, (one_branch, comprehension, concatenate, append))
for mistake in mistakes:
    try:
        mistake(x)
    except (TypeError, ValueError) as error:
        name = type(error).__name__
        message = str(error).rpartition(name + ": ")[2]  # what follows AutoGraph's traceback
        print(f"{name}: {message.splitlines()[0].partition(' You can attempt')[0]}")


@tf.function
def running_total(x: tf.Tensor) -> tf.Tensor:
    total, totals = tf.zeros_like(x[0]), tf.TensorArray(x.dtype, size=tf.shape(x)[0])
    for i in tf.range(tf.shape(x)[0]):
        total += x[i]
        totals = totals.write(i, total)
    return totals.stack()


compiled = tf.function(branch)
positive, negative, totals = compiled(x), compiled(-x), running_total(x)
print("positive:", positive.numpy().tolist())
print("negative:", negative.numpy().tolist())
print("running total:", totals.numpy().tolist())
