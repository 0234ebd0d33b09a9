"""`shuffle=True` permutes all the indices, so it needs no buffer. An `IterableDataset` has no indices and refuses it; call
`buffered` in its `__iter__`.

--- zh ---

`shuffle=True` 会重排全部下标，不需要缓冲区。`IterableDataset` 没有下标，不接受这个参数；请在它的 `__iter__` 里调用 `buffered`。
"""

import random
from collections.abc import Iterable, Iterator
from itertools import islice

import torch
from torch.utils.data import DataLoader, IterableDataset


def buffered(items: Iterable, size: int) -> Iterator:
    """Shuffle a stream through a buffer of `size` items, at least one. It follows `random.seed`."""
    items = iter(items)
    buffer = list(islice(items, size))
    for item in items:
        place = random.randrange(size)
        yield buffer[place]
        buffer[place] = item
    random.shuffle(buffer)
    yield from buffer


class Labels(IterableDataset):
    def __init__(self, buffer_size: int) -> None:
        self.buffer_size = buffer_size

    def __iter__(self) -> Iterator[int]:
        return buffered([0] * 500 + [1] * 500, self.buffer_size)  # sorted by class


restarted = []
for _ in range(2):
    torch.manual_seed(0)  # in the epoch loop
    restarted += [batch.tolist() for batch in DataLoader(range(8), 8, shuffle=True)]
print("seeded in each epoch:", *restarted)

# Seed once, before the epochs.
loader = DataLoader(range(8), 8, shuffle=True, generator=torch.Generator().manual_seed(0))
epochs = [batch.tolist() for _ in range(2) for batch in loader]
print("seeded once:", *epochs)

try:
    DataLoader(Labels(1), shuffle=True)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

random.seed(0)
unmixed = {}
for size in 10, 1000:
    batches = DataLoader(Labels(size), batch_size=20)
    unmixed[size] = sum(len(batch.unique()) == 1 for batch in batches)
    print(f"buffer of {size}: {unmixed[size]} of 50 batches hold one class")
