"""What counts is where `inner.gradient` is called. The outer tape records it only inside its own
block.

--- zh ---

关键在于 `inner.gradient` 在哪里调用：只有写在外层 tape 的代码块里，它才会被记录。
"""

import tensorflow as tf

weights = [0.5, -2.0]
samples = [[2.0, 3.0], [4.0, -1.5], [-3.0, 0.75]]

w, x = tf.Variable(weights), tf.Variable(samples)

# 1. One loss per sample.
with tf.GradientTape(persistent=True) as tape:
    losses = tf.square(tf.linalg.matvec(x, w))
    mean = tf.reduce_mean(losses)
of_sum, of_mean = tape.gradient(losses, w), tape.gradient(mean, w)
jacobian = tape.jacobian(losses, w)
print("of the vector, which is summed:", of_sum.numpy().tolist())
print("of the mean:", [round(value, 3) for value in of_mean.numpy().tolist()])
print("of each sample:", jacobian.numpy().tolist())


# 2. A penalty on the gradient with respect to the input.
def input_slope() -> tf.Tensor:
    with tf.GradientTape() as inner:
        scores = tf.linalg.matvec(x, w)
    return inner.gradient(scores, x)


beforehand = input_slope()
penalised = {}
for inside in (False, True):
    with tf.GradientTape() as outer:
        slope = input_slope() if inside else beforehand
        loss = tf.reduce_sum(tf.square(tf.linalg.matvec(x, w))) + tf.reduce_sum(tf.square(slope))
    gradient = outer.gradient(loss, w)
    penalised["recorded" if inside else "constant"] = gradient
    print(f"inside the tape={inside}: loss {float(loss)}, gradient {gradient.numpy().tolist()}")
