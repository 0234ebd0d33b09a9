"""`detach` is called `tf.stop_gradient`. Through a plain `tf.round` the gradient is `None`.

--- zh ---

`detach` 在这里叫 `tf.stop_gradient`。直接经过 `tf.round` 时梯度是 `None`。
"""

import tensorflow as tf

values = [-0.75, 1.25, 400.0]


def straight_through(x: tf.Tensor, y: tf.Tensor) -> tf.Tensor:
    """The value of `y`, with its gradient handed to `x`, which is finite and has its shape."""
    return tf.stop_gradient(y) + (x - tf.stop_gradient(x))


x = tf.Variable(values)

with tf.GradientTape(persistent=True) as tape:
    plain = tf.reduce_sum(tf.square(tf.round(x)))
    rounded = straight_through(x, tf.round(x))
    straight = tf.reduce_sum(tf.square(rounded))
blocked, passed = tape.gradient(plain, x), tape.gradient(straight, x)
print("gradient through round:", blocked)
print("straight through:", rounded.numpy().tolist(), "gradient:", passed.numpy().tolist())
print("the loss is the same:", float(plain), float(straight))
