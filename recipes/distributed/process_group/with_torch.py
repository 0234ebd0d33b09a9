"""For code that you would rather not change, make a group of one process, as the last lines do. A group is made once:
in a notebook, call `destroy_process_group` before you run the cell again. The `gloo` backend runs on a CPU; `nccl`
needs a CUDA build on Linux.

--- zh ---

不想改动的代码，可以像最后几行那样，建一个只有一个进程的进程组。进程组只能初始化一次：在 notebook 里重新运行单元格之前，先调用
`destroy_process_group`。`gloo` 后端在 CPU 上就能用；`nccl` 需要 Linux 上的 CUDA 版本。
"""

import os
import sys
import tempfile
from pathlib import Path

import torch
from torch import distributed
from torch.utils.data import DistributedSampler


def join_if_launched(backend: str) -> None:
    """Join the group if torchrun started this process. Under plain python, do nothing."""
    if "RANK" in os.environ:
        distributed.init_process_group(backend)


def mean_over_workers(value: torch.Tensor) -> torch.Tensor:
    """Call it in every worker. In a process that has joined no group, it gives the value itself."""
    total = value.detach().clone()
    if not (distributed.is_available() and distributed.is_initialized()):
        return total
    distributed.all_reduce(total)
    return total / distributed.get_world_size()


os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
os.environ.pop("RANK", None)  # as when started with plain python
loss = torch.tensor(3.0)

try:
    DistributedSampler(range(4))  # there is no group
except (RuntimeError, ValueError) as error:
    print(f"{type(error).__name__}: {error}")
try:
    distributed.init_process_group("gloo")
except ValueError as error:
    print(f"{type(error).__name__}: {error}")

join_if_launched("gloo")
alone = mean_over_workers(loss)
print("with no group:", alone.item())

with tempfile.TemporaryDirectory() as folder:
    meeting = Path(folder, "meeting").as_uri()
    distributed.init_process_group("gloo", meeting, rank=0, world_size=1)
    share = list(DistributedSampler(range(4), shuffle=False))
    print("in a group of one:", mean_over_workers(loss).item(), share)
    try:
        distributed.init_process_group("gloo", meeting, rank=0, world_size=1)
    except (RuntimeError, ValueError) as error:
        print(f"{type(error).__name__}: {error}")
    distributed.destroy_process_group()
