"""Ten programs are built here without a warning, so ask `get_traced_count`. An `input_spec` with
`None` frees an axis.

--- zh ---

这里建了十个 Program 却没有任何警告，只能用 `get_traced_count` 自己查。在 `input_spec` 里写 `None` 即可放开
一个维度。
"""

import paddle
from paddle.static import InputSpec

factors = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
sequences = [[2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0]]

graphs, outputs = {}, {}


def scale(x: paddle.Tensor, factor: int | paddle.Tensor) -> paddle.Tensor:
    return x * factor


def count_graphs(label: str, calls: list[tuple], **options: object) -> None:
    compiled = paddle.jit.to_static(scale, full_graph=True, **options)
    graphs[label], outputs[label] = [], []
    for arguments in calls:
        outputs[label].append(compiled(*arguments))
        graphs[label].append(compiled.get_traced_count())
    print(f"{label}: {graphs[label]}")


xs = [paddle.to_tensor(sequence) for sequence in sequences]
tensors = [paddle.to_tensor(factor, "float32") for factor in factors]
count_graphs("Python numbers", [(xs[0], factor) for factor in factors])
count_graphs("tensors", [(xs[0], factor) for factor in tensors])

growing = [(x, tensors[0]) for x in xs]
count_graphs("new shapes", growing)
count_graphs("free axis", growing, input_spec=[InputSpec([None]), InputSpec([])])
