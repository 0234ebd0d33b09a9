"""`checkpoint` takes the block and then its arguments. By default it restores the random state for the
second run, so dropout drops the same units.

--- zh ---

`checkpoint` 的第一个参数是模块，后面跟模块的输入。重算时它默认会恢复随机状态，所以 dropout 丢弃的还是同一批单元。
"""

import weakref
from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

depth, rows, features, width = 3, 500, 4, 1000

rng = np.random.default_rng(0)
data = rng.normal(size=(rows, features)).astype("float32")
ups = rng.normal(0, 0.5, (depth, features, width)).astype("float32")
downs = rng.normal(0, 0.03, (depth, width, features)).astype("float32")

device = "cuda" if torch.cuda.is_available() else "cpu"
activations = weakref.WeakSet()  # sees what is alive, and keeps nothing alive


class Block(nn.Module):
    def __init__(self, up: np.ndarray, down: np.ndarray) -> None:
        super().__init__()
        self.up, self.down = nn.Parameter(torch.tensor(up)), nn.Parameter(torch.tensor(down))
        self.calls = 0

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        self.calls += 1
        wide = torch.tanh(x @ self.up)
        activations.add(wide.untyped_storage())
        return wide @ self.down


def step(label: str, call: Callable) -> list[torch.Tensor | None]:
    blocks = nn.ModuleList(map(Block, ups, downs)).to(device)
    x = torch.tensor(data, device=device)
    for block in blocks:
        x = call(block, x)
    held = sum(storage.nbytes() for storage in activations) / 1e6
    x.square().mean().backward()
    print(f"{label}: {held:.1f} MB held, {sum(block.calls for block in blocks)} calls")
    return [block.up.grad for block in blocks]


plain = step("plain", lambda block, x: block(x))
recomputed = step("checkpointed", partial(checkpoint, use_reentrant=False))
print("same gradients:", all(map(torch.allclose, plain, recomputed)))

first = Block(ups[0], downs[0]).to(device)
output = checkpoint(first, torch.tensor(data, device=device), use_reentrant=True)
print("use_reentrant=True, gradients reach the first block:", output.requires_grad)
