"""Paddle 3 cannot clone for testing, so the network is built twice, the second time in eval mode.
`unique_name.guard` gives both copies the same parameter names, and so the same weights. The warning
about `place` comes from inside Paddle and does no harm.

--- zh ---

Paddle 3 不能克隆出测试程序，所以网络要建两遍，第二遍用 eval 模式。`unique_name.guard` 让两份网络的参数同名，
也就共用同一份权重。关于 `place` 的警告来自 Paddle 内部，不影响结果。
"""

from collections.abc import Iterator

import numpy as np
import paddle
from paddle import nn, static

epochs = 10
batch_size = 32

rng = np.random.RandomState(0)
points = rng.uniform(-1, 1, (700, 2)).astype("float32")
labels = (points.prod(axis=1) > 0).astype("int64")

paddle.enable_static()
paddle.seed(1)


class Classifier:
    def __init__(self) -> None:
        self.train_program, self.test_program = static.Program(), static.Program()
        startup = static.Program()
        with static.program_guard(self.train_program, startup):
            loss, _ = self.network(training=True)
            paddle.optimizer.Adam(0.02).minimize(loss)
        with static.program_guard(self.test_program, static.Program()):  # never run this start-up
            self.loss, self.logits = self.network(training=False)
        self.exe = static.Executor()
        self.exe.run(startup)

    def network(self, training: bool) -> tuple:
        with paddle.utils.unique_name.guard():
            net = nn.Sequential(nn.Linear(2, 32), nn.ReLU(), nn.Dropout(0.1), nn.Linear(32, 2))
        self.names = [weight.name for weight in net.parameters()]
        if not training:
            net.eval()
        logits = net(static.data("x", [None, 2], "float32"))
        return nn.functional.cross_entropy(logits, static.data("y", [None], "int64")), logits

    def batches(self, x: np.ndarray, y: np.ndarray) -> Iterator[dict]:
        for start in range(0, len(x), batch_size):
            yield {"x": x[start : start + batch_size], "y": y[start : start + batch_size]}

    def train(self, x: np.ndarray, y: np.ndarray) -> None:
        for _ in range(epochs):
            order = rng.permutation(len(x))
            for feed in self.batches(x[order], y[order]):
                self.exe.run(self.train_program, feed)

    def test(self, x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
        total, correct = 0.0, 0
        for feed in self.batches(x, y):
            loss, logits = self.exe.run(self.test_program, feed, [self.loss, self.logits])
            total += loss.item() * len(logits)
            correct += int((logits.argmax(axis=1) == feed["y"]).sum())
        return total / len(x), correct / len(x)

    def weights(self) -> list[np.ndarray]:
        return [np.array(static.global_scope().find_var(name).get_tensor()) for name in self.names]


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
