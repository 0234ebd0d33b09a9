"""A tape watches trainable variables by itself, and anything else after `tape.watch`. Even the
last `reduce_sum` must be inside it.

--- zh ---

tape 会自动跟踪可训练变量，其他张量要先 `tape.watch`。哪怕只是最后一步 `reduce_sum`，
也必须写在 tape 里面。
"""

import keras
import tensorflow as tf

values = [1.5, -2.0, 3.0]
inputs = [4.0, 5.0, 7.0]

w = tf.Variable(values, name="w")
x = tf.constant(inputs)

# 1. Five ways to cut the chain.
with tf.GradientTape(persistent=True) as tape:
    y = w * x
    loss = tf.reduce_sum(tf.square(y))
    cut = {
        "NumPy": tf.constant(y.numpy()),
        "a new variable": tf.Variable(y),
        "an integer cast": tf.cast(tf.cast(y, tf.int32), tf.float32),
        "argmax": tf.cast(tf.argmax(y), tf.float32),
    }
cut["leaving the tape"] = outside = tf.reduce_sum(y)
lost = [name for name, result in cut.items() if tape.gradient(result, w) is None]
print("no gradient after:", ", ".join(lost))
try:
    keras.optimizers.SGD().apply_gradients([(tape.gradient(outside, w), w)])
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

# 2. With the chain whole, a constant has a gradient only if it was watched.
print("weight:", tape.gradient(loss, w).numpy().tolist(), "input:", tape.gradient(loss, x))

with tf.GradientTape() as tape:
    tape.watch(x)
    y = w * x
    loss = tf.reduce_sum(tf.square(y))
of_input, of_intermediate = tape.gradient(loss, [x, y])
print("on request, input:", of_input.numpy().tolist(), end=" ")
print("intermediate:", of_intermediate.numpy().tolist())

# 3. A variable that the loss does not use. The optimizer warns, and updates the rest.
spare = tf.Variable(inputs, name="spare")
with tf.GradientTape() as tape:
    loss = tf.reduce_sum(tf.square(w))
used, unused = tape.gradient(loss, [w, spare])
print("used:", used.numpy().tolist(), "unused:", unused)
keras.optimizers.SGD().apply_gradients([(used, w), (unused, spare)])
