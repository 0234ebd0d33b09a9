"""Each `tf.function` is a graph, and its input signature plays the part of the placeholders. The two
graphs share weights because they call the same model.

--- zh ---

每个 `tf.function` 就是一张图，它的输入签名相当于 placeholder。两张图调用的是同一个模型，所以权重是共享的。
"""

import keras
import numpy as np
import tensorflow as tf

epochs = 10
batch_size = 32

rng = np.random.RandomState(0)
points = rng.uniform(-1, 1, (700, 2)).astype("float32")
labels = (points.prod(axis=1) > 0).astype("int64")

keras.utils.set_random_seed(1)
signature = [tf.TensorSpec([None, 2], tf.float32), tf.TensorSpec([None], tf.int64)]


class Classifier:
    def __init__(self) -> None:
        self.network = keras.Sequential(
            [
                keras.Input([2]),
                keras.layers.Dense(32, "relu"),
                keras.layers.Dropout(0.1),
                keras.layers.Dense(2),
            ]
        )
        self.loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
        self.optimizer = keras.optimizers.Adam(0.02)

    @tf.function(input_signature=signature)
    def train_step(self, x: tf.Tensor, y: tf.Tensor) -> None:
        with tf.GradientTape() as tape:
            loss = self.loss(y, self.network(x, training=True))
        weights = self.network.trainable_weights
        gradients = tape.gradient(loss, weights)
        self.optimizer.apply_gradients(zip(gradients, weights, strict=True))

    @tf.function(input_signature=signature)
    def test_step(self, x: tf.Tensor, y: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        logits = self.network(x, training=False)
        return self.loss(y, logits), tf.math.count_nonzero(tf.argmax(logits, axis=1) == y)

    def train(self, x: np.ndarray, y: np.ndarray) -> None:
        batches = tf.data.Dataset.from_tensor_slices((x, y)).shuffle(len(x)).batch(batch_size)
        for inputs, targets in batches.repeat(epochs):
            self.train_step(inputs, targets)

    def test(self, x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
        total, correct = 0.0, 0
        for inputs, targets in tf.data.Dataset.from_tensor_slices((x, y)).batch(batch_size):
            loss, hits = self.test_step(inputs, targets)
            total += float(loss) * len(inputs)
            correct += int(hits)
        return total / len(x), correct / len(x)

    def weights(self) -> list[np.ndarray]:
        return self.network.get_weights()


classifier = Classifier()
initial = classifier.weights()
print("parameters:", sum(weight.size for weight in initial))
before = classifier.test(points[500:], labels[500:])
classifier.train(points[:500], labels[:500])
trained = classifier.weights()
print(f"training moved the first layer by up to {abs(trained[0] - initial[0]).max():.2f}")
after = classifier.test(points[500:], labels[500:])
again = classifier.test(points[500:], labels[500:])
for when, (loss, accuracy) in {"untrained": before, "trained": after, "again": again}.items():
    print(f"{when:9}  test loss {loss:.3f}  accuracy {accuracy:.3f}")
