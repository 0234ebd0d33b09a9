"""An exception in a worker is raised again in your loop, with its traceback but not the sample's index. `num_workers=0`
gives it directly. A worker that **dies** leaves only its exit status. `Killed` usually means that the system ran out of
memory, and `Bus error` that it ran out of shared memory, of which a container often has little.

On Windows and macOS, a worker is a new interpreter that imports your script. Without `if __name__ == "__main__":` it
starts workers of its own and exits. The dataset and `collate_fn` are also pickled, which fails for a lambda: use a top-level
function, or `functools.partial` of one. `multiprocessing_context="spawn"` brings out both faults on Linux.

--- zh ---

worker 里的异常会在主循环中重新抛出，带有 traceback，但没有样本下标；设 `num_workers=0` 可以直接看到它。如果 worker **直接挂掉**，
就只剩下退出状态。`Killed` 多半是系统内存耗尽了，`Bus error` 则多半是共享内存不够，容器里的共享内存往往很小。

在 Windows 和 macOS 上，worker 是一个新的解释器，会重新导入你的脚本。没有 `if __name__ == "__main__":` 的话，它又会去启动自己的 worker，
随即退出。数据集和 `collate_fn` 还要经过 pickle，lambda 无法序列化：请改用顶层函数，或者它的 `functools.partial`。在 Linux 上传
`multiprocessing_context="spawn"` 就能复现这两个问题。
"""

import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from torch.utils.data import DataLoader, Dataset


def failures(dataset: Dataset) -> Iterator[tuple[int, Exception]]:
    """Read each sample in this process, and yield the index and error of those that fail."""
    for index in range(len(dataset)):
        try:
            dataset[index]
        except Exception as error:
            yield index, error


class Labels(Dataset):
    def __init__(self, names: list[str]) -> None:
        self.names = names

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, index: int) -> int:
        return {"cat": 0, "dog": 1}[self.names[index]]


def die(batch: list) -> None:  # as when the system runs out of memory
    time.sleep(0.5)
    os.kill(os.getpid(), signal.SIGKILL)


def report(label: str, line: str) -> None:
    print(f"{label}:", re.sub(r"\d+\)", "0)", line))  # hides the process id


UNGUARDED = """
from torch.utils.data import DataLoader
list(DataLoader(range(4), num_workers=1, multiprocessing_context="spawn", timeout=90))
"""

if __name__ == "__main__":
    dataset = Labels(["cat", "dog", "cat", "Dog"])
    loader = DataLoader(dataset, batch_size=4, num_workers=1, timeout=60)
    try:
        list(loader)
    except KeyError as error:
        print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
    found = [(index, repr(error)) for index, error in failures(dataset)]
    print("the samples that fail:", found)

    try:
        list(DataLoader([0], num_workers=1, collate_fn=die, timeout=60))
    except RuntimeError as error:
        report("killed", f"{type(error).__name__}: {error.__cause__ or error}")

    try:
        pickle.dumps(lambda batch: batch)  # what spawn does with a collate_fn or a transform
    except pickle.PicklingError as error:
        print(f"a lambda: {type(error).__name__}: {error}")

    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "unguarded.py")
        script.write_text(UNGUARDED)
        log = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=100)
    cause = re.search(r"RuntimeError:\s+An attempt[^.]+", log.stderr)[0]
    report("no guard, the worker", " ".join(cause.split()))
    report("no guard, the loop", log.stderr.strip().splitlines()[-1])
