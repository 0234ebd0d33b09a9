"""One graph does both jobs. A placeholder turns dropout on, and only a run that asks for the training
op trains.

--- zh ---

训练和测试共用一张图：dropout 由一个 placeholder 控制，只有运行训练 op 时才会更新权重。
"""

from typing import Iterator

import numpy as np
import tensorflow as tf

epochs = 10
batch_size = 32

rng = np.random.RandomState(0)
points = rng.uniform(-1, 1, (700, 2)).astype("float32")
labels = (points.prod(axis=1) > 0).astype("int64")


class Classifier:
    def __init__(self) -> None:
        with tf.Graph().as_default():
            tf.set_random_seed(1)
            self.x = tf.placeholder(tf.float32, [None, 2])
            self.y = tf.placeholder(tf.int64, [None])
            self.training = tf.placeholder_with_default(False, [])
            self.logits = self.network(self.x)
            self.loss = tf.losses.sparse_softmax_cross_entropy(self.y, self.logits)
            self.train_op = tf.train.AdamOptimizer(0.02).minimize(self.loss)
            self.sess = tf.Session()
            self.sess.run(tf.global_variables_initializer())

    def network(self, x: tf.Tensor) -> tf.Tensor:
        hidden = tf.layers.dense(x, 32, tf.nn.relu)
        return tf.layers.dense(tf.layers.dropout(hidden, 0.1, training=self.training), 2)

    def batches(self, x: np.ndarray, y: np.ndarray) -> Iterator[dict]:
        for start in range(0, len(x), batch_size):
            yield {self.x: x[start : start + batch_size], self.y: y[start : start + batch_size]}

    def train(self, x: np.ndarray, y: np.ndarray) -> None:
        for _ in range(epochs):
            order = rng.permutation(len(x))
            for feed in self.batches(x[order], y[order]):
                self.sess.run(self.train_op, {**feed, self.training: True})

    def test(self, x: np.ndarray, y: np.ndarray) -> tuple:
        total, correct = 0.0, 0
        for feed in self.batches(x, y):
            loss, logits = self.sess.run([self.loss, self.logits], feed)
            total += loss.item() * len(logits)
            correct += int((logits.argmax(axis=1) == feed[self.y]).sum())
        return total / len(x), correct / len(x)

    def weights(self) -> list:
        return self.sess.run(self.sess.graph.get_collection(tf.GraphKeys.TRAINABLE_VARIABLES))


classifier = Classifier()
initial = classifier.weights()
print("parameters:", sum(weight.size for weight in initial))
before = classifier.test(points[500:], labels[500:])
classifier.train(points[:500], labels[:500])
trained = classifier.weights()
print(f"training moved the first layer by up to {abs(trained[0] - initial[0]).max():.2f}")
after = classifier.test(points[500:], labels[500:])
again = classifier.test(points[500:], labels[500:])
classifier.sess.close()
for when, (loss, accuracy) in {"untrained": before, "trained": after, "again": again}.items():
    print(f"{when:9}  test loss {loss:.3f}  accuracy {accuracy:.3f}")
