"""`paddle.load` has one message for nearly any file that it cannot read, so only the file itself tells
the causes apart. `paddle.save` creates a missing folder by itself.

--- zh ---

读不了的文件，`paddle.load` 几乎都报同一句话，只能查看文件本身来区分原因。目录不存在时，`paddle.save` 会自动创建。
"""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import paddle

values = [[0.5, -1.5, 2.0], [3.0, 4.5, -6.0]]

state = {"weight": paddle.to_tensor(values)}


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
        paddle.save(state, str(partial))
        with partial.open("ab") as file:
            os.fsync(file.fileno())
        partial.replace(path)


class Interruption:
    """Stands in for a job that is stopped in the middle of a save."""

    def __reduce__(self) -> tuple:
        raise InterruptedError


interrupted = state | {"stop": Interruption()}
with tempfile.TemporaryDirectory() as folder:
    path, bad = Path(folder, "runs", "first", "last.pdparams"), Path(folder, "bad.pdparams")
    save_safely(state, path)

    for damage, content in damaged(path.read_bytes()).items():
        bad.write_bytes(content)
        try:
            paddle.load(str(bad))
        except (EOFError, ValueError) as error:
            print(f"{damage}: {type(error).__name__}: {error}")

    try:
        save_safely(interrupted, path)
    except InterruptedError:
        left = [file.name for file in path.parent.iterdir()]
        print("an interrupted save leaves no partial file:", left)
    survived = paddle.load(str(path))["weight"].tolist()
    print("after an interrupted save under another name:", survived)

    with suppress(InterruptedError):
        paddle.save(interrupted, str(path))  # in place: an interruption destroys the old file
    try:
        paddle.load(str(path))["weight"].tolist()
    except (EOFError, ValueError):
        print("after an interrupted save in place: the old weights are lost")
