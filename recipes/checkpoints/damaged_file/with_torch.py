"""The default load blames `weights_only` for a pointer or a page, and suggests turning it off. Do not:
`Unsupported operand` there is the file's first byte, and the load fails all the same. The script turns
it off only for bytes that it wrote itself. A `.safetensors` file has messages of its own.
PyTorch 2.16 says instead that the file is not in the zipfile format, as it does of a sound checkpoint
saved before PyTorch 1.6.

--- zh ---

遇到指针文件或网页，默认的加载方式会把原因归到 `weights_only` 上，并建议关掉它。不要照做：这里 `Unsupported operand`
后面的数字就是文件的第一个字节，关掉之后照样失败。脚本只对自己写出的内容才关掉它。`.safetensors` 文件则另有一套报错。
PyTorch 2.16 改为提示文件不是 zipfile 格式；对 PyTorch 1.6 之前保存的完好文件，它也这样报错。
"""

import pickle
import re
import tempfile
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
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"partial.{path.name}")
    torch.save(state, partial)
    partial.replace(path)


class Interruption:
    """Stands in for a job that is stopped in the middle of a save."""

    def __reduce__(self) -> tuple:
        raise InterruptedError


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

    save_file(state, bad)
    for damage, content in damaged(bad.read_bytes()).items():
        bad.write_bytes(content)
        try:
            load_file(bad)
        except SafetensorError as error:
            print(f"{damage}: {type(error).__name__}: {error}")

    survived = {}
    for way, save in {"under another name": save_safely, "in place": torch.save}.items():
        try:
            save(state | {"stop": Interruption()}, path)
        except InterruptedError:
            try:
                survived[way] = torch.load(path)["weight"].tolist()
            except RuntimeError:
                survived[way] = None
        print(f"after an interrupted save {way}:", survived[way])
