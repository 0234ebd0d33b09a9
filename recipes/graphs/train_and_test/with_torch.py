"""The same class with no graph to build: `train()` and `eval()` take the place of the two programs.
To run it as a graph, wrap the network in [`torch.compile`](eager/guard).

--- zh ---

同样的类，只是不用建图：`train()` 和 `eval()` 代替了两个程序。想按图来执行，用
[`torch.compile`](eager/guard) 包一下网络即可。
"""

from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

epochs = 10
batch_size = 32

rng = np.random.RandomState(0)
points = rng.uniform(-1, 1, (700, 2)).astype("float32")
labels = (points.prod(axis=1) > 0).astype("int64")

torch.manual_seed(1)
device = "cuda" if torch.cuda.is_available() else "cpu"


class Classifier:
    def __init__(self) -> None:
        self.network = nn.Sequential(nn.Linear(2, 32), nn.ReLU(), nn.Dropout(0.1), nn.Linear(32, 2))
        self.network.to(device)
        self.optimizer = torch.optim.Adam(self.network.parameters(), lr=0.02)

    def batches(self, x: np.ndarray, y: np.ndarray) -> Iterator[tuple]:
        inputs, targets = torch.tensor(x, device=device), torch.tensor(y, device=device)
        return zip(inputs.split(batch_size), targets.split(batch_size), strict=True)

    def train(self, x: np.ndarray, y: np.ndarray) -> None:
        self.network.train()
        for _ in range(epochs):
            order = rng.permutation(len(x))
            for inputs, targets in self.batches(x[order], y[order]):
                self.optimizer.zero_grad()
                nn.functional.cross_entropy(self.network(inputs), targets).backward()
                self.optimizer.step()

    @torch.no_grad()
    def test(self, x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
        self.network.eval()
        total, correct = 0.0, 0
        for inputs, targets in self.batches(x, y):
            logits = self.network(inputs)
            total += nn.functional.cross_entropy(logits, targets, reduction="sum").item()
            correct += (logits.argmax(dim=1) == targets).sum().item()
        return total / len(x), correct / len(x)

    def weights(self) -> list[np.ndarray]:
        return [weight.numpy(force=True).copy() for weight in self.network.parameters()]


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
