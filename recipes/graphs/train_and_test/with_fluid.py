"""The test program is a clone, taken once the forward pass is defined.

--- zh ---

测试程序是在前向部分定义完之后克隆出来的。
"""

from typing import Iterator

import numpy as np
import paddle.fluid as fluid

epochs = 10
batch_size = 32

rng = np.random.RandomState(0)
points = rng.uniform(-1, 1, (700, 2)).astype("float32")
labels = (points.prod(axis=1, keepdims=True) > 0).astype("int64")


class Classifier:
    def __init__(self) -> None:
        self.train_program, startup = fluid.Program(), fluid.Program()
        self.train_program.random_seed = startup.random_seed = 1
        with fluid.program_guard(self.train_program, startup):
            self.logits = self.network(fluid.data("x", [None, 2], "float32"))
            y = fluid.data("y", [None, 1], "int64")
            self.loss = fluid.layers.mean(fluid.layers.softmax_with_cross_entropy(self.logits, y))
            self.test_program = self.train_program.clone(for_test=True)
            fluid.optimizer.Adam(0.02).minimize(self.loss)
        self.exe = fluid.Executor(fluid.CPUPlace())
        self.exe.run(startup)

    def network(self, x: fluid.Variable) -> fluid.Variable:
        hidden = fluid.layers.fc(x, 32, act="relu")
        return fluid.layers.fc(fluid.layers.dropout(hidden, 0.1), 2)

    def batches(self, x: np.ndarray, y: np.ndarray) -> Iterator[dict]:
        for start in range(0, len(x), batch_size):
            yield {"x": x[start : start + batch_size], "y": y[start : start + batch_size]}

    def train(self, x: np.ndarray, y: np.ndarray) -> None:
        for _ in range(epochs):
            order = rng.permutation(len(x))
            for feed in self.batches(x[order], y[order]):
                self.exe.run(self.train_program, feed)

    def test(self, x: np.ndarray, y: np.ndarray) -> tuple:
        total, correct = 0.0, 0
        for feed in self.batches(x, y):
            loss, logits = self.exe.run(self.test_program, feed, [self.loss, self.logits])
            total += loss.item() * len(logits)
            correct += int((logits.argmax(axis=1) == feed["y"][:, 0]).sum())
        return total / len(x), correct / len(x)

    def weights(self) -> list:
        names = [weight.name for weight in self.train_program.all_parameters()]
        return [np.array(fluid.global_scope().find_var(name).get_tensor()) for name in names]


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
