"""The default load blames `weights_only` for a pointer or a page, and suggests turning it off. Do not:
`Unsupported operand` there is the file's first byte, and the load fails all the same. The script turns
it off only for bytes that it wrote itself. A `.safetensors` file has messages of its own.
PyTorch 2.16 says instead that the file is not in the zipfile format, as it does of a sound checkpoint
saved before PyTorch 1.6.

`torch.load` does not verify the tensors' bytes, so damage inside one loads silently as wrong values.
[Inspecting the file](checkpoints/inspect) does verify the archive's checksums.

--- zh ---

遇到指针文件或网页，默认的加载方式会把原因归到 `weights_only` 上，并建议关掉它。不要照做：这里 `Unsupported operand`
后面的数字就是文件的第一个字节，关掉之后照样失败。脚本只对自己写出的内容才关掉它。`.safetensors` 文件则另有一套报错。
PyTorch 2.16 改为提示文件不是 zipfile 格式；对 PyTorch 1.6 之前保存的完好文件，它也这样报错。

`torch.load` 不校验张量的内容，所以张量内部损坏时照样能加载，只是数值不对。[查看文件](checkpoints/inspect)的脚本会核对校验和。
"""

import os
import pickle
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

values = [[0.5, -1.5, 2.0], [3.0, 4.5, -6.0]]

state = {"weight": torch.tensor(values)}


def damaged(whole: bytes) -> dict[str, bytes]:
    return {
        "empty": b"",
        "cut short": whole[:-10],
        "LFS pointer": b"version https://git-lfs.github.com/spec/v1\n",
        "web page": b"<!DOCTYPE html>\n",
    }


def save_safely(state: dict, path: Path) -> None:
    """Replace `path` in one step, so that it holds the old checkpoint or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:  # on the same file system
        partial = Path(scratch, path.name)
        torch.save(state, partial)
        with partial.open("ab") as file:
            os.fsync(file.fileno())
        partial.replace(path)


class Interruption:
    """Stands in for a job that is stopped in the middle of a save."""

    def __reduce__(self) -> tuple:
        raise InterruptedError


interrupted = state | {"stop": Interruption()}
with tempfile.TemporaryDirectory() as folder:
    path, bad = Path(folder, "runs", "first", "last.pt"), Path(folder, "bad")
    try:
        torch.save(state, path)
    except RuntimeError as error:
        print(f"{type(error).__name__}: {error}")
    save_safely(state, path)

    for damage, content in damaged(path.read_bytes()).items():
        bad.write_bytes(content)
        try:
            torch.load(bad, weights_only=False)
        except (EOFError, RuntimeError, pickle.UnpicklingError) as error:
            print(f"{damage}: {type(error).__name__}: {error}")
    try:
        torch.load(bad, weights_only=True)  # the default, on the web page
    except pickle.UnpicklingError as error:
        cause = "".join(
            re.findall(r"Unsupported operand \d+|Cannot use .*? zipfile format", str(error))
        )
        print(f"with weights_only: {type(error).__name__}: {cause}")

    torch.save(torch.ones(5000), bad)
    bad.write_bytes(bad.read_bytes()[:10_000])
    try:
        torch.load(bad)
    except (OSError, RuntimeError) as error:
        print(f"a larger file, cut short: {type(error).__name__}: {error}")

    save_file(state, bad)
    for damage, content in damaged(bad.read_bytes()).items():
        bad.write_bytes(content)
        try:
            load_file(bad)
        except SafetensorError as error:
            print(f"{damage}: {type(error).__name__}: {error}")

    try:
        save_safely(interrupted, path)
    except InterruptedError:
        left = [file.name for file in path.parent.iterdir()]
        print("an interrupted save leaves no partial file:", left)
    survived = torch.load(path)["weight"].tolist()
    print("after an interrupted save under another name:", survived)

    with suppress(InterruptedError):
        torch.save(interrupted, path)  # in place: an interruption destroys the old file
    try:
        torch.load(path)["weight"].tolist()
    except RuntimeError:
        print("after an interrupted save in place: the old weights are lost")
