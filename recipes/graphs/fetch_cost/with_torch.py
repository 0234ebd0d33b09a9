"""Looking at a parameter is free. The cost comes with a copy, which is what you need to
[keep a value](models/snapshot) or to bring it from the GPU.

--- zh ---

只是看一眼参数没有开销。开销来自复制，而[留存一个值](models/snapshot)或者把它从 GPU 取回来都需要复制。
"""

import timeit

import numpy as np
import torch

vocabulary = 100_000
width = 128

torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"
embedding = torch.nn.Embedding(vocabulary, width, sparse=True, device=device)
optimizer = torch.optim.SGD(embedding.parameters(), lr=0.1)
ids = torch.arange(64, device=device)


def step_and_fetch(names: list[str]) -> list[torch.Tensor]:
    vectors = embedding(ids)
    loss = vectors.square().mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    values = {"loss": loss, "rows": vectors, "table": embedding.weight}
    return [values[name].detach().to("cpu", copy=True) for name in names]


def measure(names: list[str]) -> tuple[float, float]:
    """The megabytes fetched, and the median milliseconds, per step."""
    fetched = step_and_fetch(names)  # also warms up
    seconds = timeit.repeat(lambda: step_and_fetch(names), number=1, repeat=9)
    return sum(tensor.nbytes for tensor in fetched) / 1e6, 1000 * float(np.median(seconds))


initial = embedding.weight.detach().clone()
cost = {
    "loss": measure(["loss"]),
    "rows": measure(["loss", "rows"]),
    "table": measure(["loss", "table"]),
}
for name, (megabytes, milliseconds) in cost.items():
    print(f"fetching the {name:5} {megabytes:6.2f} MB {milliseconds:7.2f} ms a step")

changed = (embedding.weight != initial).any(dim=1).sum().item()
print(f"all those steps changed only {changed} of {vocabulary} rows")
shrunk = (embedding.weight[:changed].norm() / initial[:changed].norm()).item()
print(f"those rows shrank to {shrunk:.4f} of their length")
