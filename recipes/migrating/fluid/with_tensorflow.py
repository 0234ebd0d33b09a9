"""TensorFlow kept its old API as `tf.compat.v1`, so there renaming the import goes
[most of the way](migrating/tensorflow1). The default mode changed in the same way.

--- zh ---

TensorFlow 把旧 API 保留在了 `tf.compat.v1` 里，所以改一下 import 就能解决[大部分问题](migrating/tensorflow1)。
默认模式同样变成了动态图。
"""

import numpy as np
import tensorflow.compat.v1 as tf

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]
targets = [[2.0], [5.0]]

try:
    tf.placeholder(tf.float32)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")

with tf.Graph().as_default(), tf.Session() as session:
    x = tf.placeholder(tf.float32, [None, 3])
    y = tf.placeholder(tf.float32, [None, 1])
    output = x @ tf.Variable(tf.fill([3, 1], 0.5)) + tf.Variable(0.0)
    loss = tf.reduce_mean(tf.square(output - y))
    train = tf.train.GradientDescentOptimizer(0.01).minimize(loss)

    session.run(tf.global_variables_initializer())
    losses = [session.run([loss, train], {x: rows, y: targets})[0].item() for _ in range(3)]

print("losses:", np.round(losses, 4))
