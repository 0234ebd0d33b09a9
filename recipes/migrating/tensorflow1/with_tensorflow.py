"""The first half asks for each old name. The second is a small program in the names that replace
them: it makes a layer, takes one step, and saves and restores the result.

--- zh ---

前半部分逐个访问旧名字；后半部分是用新名字写的一个小程序：建一个层，训练一步，再保存并恢复结果。
"""

import tempfile
from importlib import import_module
from operator import attrgetter

import keras
import tensorflow as tf

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]
removed = """
    placeholder get_variable variable_scope global_variables_initializer reset_default_graph
    get_default_graph set_random_seed random_normal random_uniform truncated_normal log
    ConfigProto GraphDef gfile app logging layers contrib train.AdamOptimizer train.Saver
    compat.v1.layers.dense compat.v1.nn.rnn_cell.BasicLSTMCell
"""

for name in removed.split():
    try:
        attrgetter(name)(tf)
    except AttributeError as error:
        print(f"{type(error).__name__}: {error}")

for gpu in tf.config.list_physical_devices("GPU"):  # ConfigProto's allow_growth
    tf.config.experimental.set_memory_growth(gpu, True)
x = tf.constant(rows)  # placeholder

for old_spelling in (
    lambda: import_module("tensorflow.contrib"),
    lambda: import_module("tensorflow.examples.tutorials.mnist"),
    lambda: tf.nn.dropout(x, keep_prob=0.8),
    lambda: tf.reduce_mean(x, reduction_indices=1),
    lambda: tf.reduce_mean(x, keep_dims=True),
    lambda: x.shape[0].value,
    lambda: tf.compat.v1.train.AdamOptimizer().minimize(x),
):
    try:
        old_spelling()
    except (ImportError, TypeError, AttributeError, RuntimeError) as error:
        print(f"{type(error).__name__}: {error}")

result = tf.reduce_mean(tf.math.log(x), axis=1, keepdims=True)  # log
print("mean of logs:", result.numpy().round(4).ravel())

tf.random.set_seed(0)  # set_random_seed
start = tf.random.truncated_normal([3])  # truncated_normal
scale = tf.Variable(start)  # get_variable, with no initializer to run
dense = keras.layers.Dense(1, kernel_initializer="ones")  # layers.dense, contrib.layers
with tf.GradientTape() as tape:
    loss = tf.reduce_mean(dense(x * scale))
keras.optimizers.Adam(0.1).apply_gradients([(tape.gradient(loss, scale), scale)])  # AdamOptimizer

with tempfile.TemporaryDirectory() as folder:
    path = tf.train.Checkpoint(scale=scale).write(f"{folder}/model")  # Saver
    print("saved:", tf.io.gfile.exists(f"{path}.index"))  # gfile
    restored = tf.Variable(tf.zeros_like(scale))
    tf.train.Checkpoint(scale=restored).read(path)

moved = restored - start
print("Adam moved the restored variable by:", moved.numpy().round(4))
print("logger:", tf.get_logger().name)  # logging
print("nodes in an empty GraphDef:", len(tf.compat.v1.GraphDef().node))  # GraphDef
