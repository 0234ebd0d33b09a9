"""On a tensor `+=` only rebinds the name. A variable refuses it, and has `assign_add` instead.

--- zh ---

对张量来说，`+=` 只是把名字绑定到新张量上。变量不支持这种写法，要用 `assign_add`。
"""

import tensorflow as tf

values = [-1.5, 2.0, 3.0]
shortcut = 4.0

x = tf.Variable(values)

# 1. += makes a new tensor, so ReLU's output is safe.
with tf.GradientTape() as tape:
    out = tf.nn.relu(x)
    out += shortcut
    loss = tf.reduce_sum(tf.square(out))
fixed = tape.gradient(loss, x)
print("+= after ReLU:", fixed.numpy().tolist())

# 2. A step of the critic between the generator's forward and backward passes.
critic = tf.Variable([2.0, -4.0, 6.0])
with tf.GradientTape() as tape:
    generator_loss = tf.reduce_sum(x * critic)
critic.assign_sub(0.25 * critic)
stale = tape.gradient(generator_loss, x)
print("gradient of the old loss, from the old critic:", stale.numpy().tolist())

with tf.GradientTape() as tape:
    generator_loss = tf.reduce_sum(x * critic)
fresh = tape.gradient(generator_loss, x)
print("forward again after the step:", fresh.numpy().tolist())

# 3. Only a variable changes in place.
try:
    x += shortcut
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
x.assign_add(tf.fill(x.shape, shortcut))
print("variable after assign_add:", x.numpy().tolist())
