"""On the CPU, the single sample passes through unchanged, so the next layer gets one batch on quite another
scale.

--- zh ---

在 CPU 上，这个样本会原样通过，于是下一层会收到一个尺度完全不同的 batch。
"""

import paddle
from paddle import nn
from paddle.io import DataLoader, TensorDataset

samples = [[2.0, 30.0], [4.0, 10.0], [9.0, 20.0], [5.0, 70.0], [6.0, 40.0]]
batch_size = 4


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


data = paddle.to_tensor(samples)
dataset = TensorDataset([data])
norm = nn.BatchNorm1D(2)

*_, (last,) = DataLoader(dataset, batch_size=batch_size)
alone = nn.BatchNorm1D(2)(last)
print("a last batch of one:", alone.numpy())

outputs = [norm(batch) for (batch,) in DataLoader(dataset, batch_size=batch_size, drop_last=True)]
print("batches with drop_last:", [len(output) for output in outputs])

norm.eval()
single = norm(last)
print("one sample in eval mode:", single.numpy().round(2))

# The channels belong on axis 1, and the class must fit the rank.
sequence = data[None]  # (batch, time, features)
norm.train()
try:
    norm(sequence)
except ValueError as error:
    report(error)
try:
    nn.BatchNorm2D(2)(data)
except ValueError as error:
    report(error)
over_time = norm(sequence.transpose([0, 2, 1])).transpose([0, 2, 1])
print("one sequence, transposed:", list(over_time.shape))
