"""A backend is a function that receives each graph, so a small one can count them. Past the limit,
a call that fits none of the graphs runs eagerly, with a single warning in the log.

--- zh ---

backend 就是一个接收图的函数，自己写一个就能数出图的数量。超过上限之后，与已有的图都不匹配的调用会退回动态图
执行，日志里只有一条警告。
"""

import logging
from collections.abc import Callable

import torch

factors = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
sequences = [[2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0]]


class PrintWarnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print("Warning:", record.getMessage().partition("\n")[0])


logging.getLogger("torch._dynamo.convert_frame").addHandler(PrintWarnings())
graphs, outputs = {}, {}


def scale(x: torch.Tensor, factor: int | torch.Tensor) -> torch.Tensor:
    return x * factor


def count_graphs(label: str, calls: list[tuple], **options: object) -> None:
    seen = []

    def backend(graph: torch.fx.GraphModule, _inputs: list) -> Callable:
        seen.append(graph)
        return graph.forward

    torch.compiler.reset()  # graphs are cached on the function's code, not on the wrapper
    compiled = torch.compile(scale, backend=backend, **options)
    graphs[label], outputs[label] = [], []
    for arguments in calls:
        outputs[label].append(compiled(*arguments))
        graphs[label].append(len(seen))
    print(f"{label}: {graphs[label]}")


device = "cuda" if torch.cuda.is_available() else "cpu"
xs = [torch.tensor(sequence, device=device) for sequence in sequences]
tensors = [torch.tensor(factor, device=device) for factor in factors]
numbers = [(xs[0], factor) for factor in factors]
count_graphs("Python numbers", numbers)
count_graphs("Python numbers, dynamic=False", numbers, dynamic=False)
count_graphs("tensors", [(xs[0], factor) for factor in tensors])

growing = [(x, tensors[0]) for x in xs]
count_graphs("new shapes", growing)
count_graphs("free axis", growing, dynamic=True)
