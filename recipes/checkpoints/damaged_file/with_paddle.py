"""`paddle.load` has one message for nearly any file that it cannot read, so only the file itself tells
the causes apart. `paddle.save` creates a missing folder by itself.

--- zh ---

读不了的文件，`paddle.load` 几乎都报同一句话，只能查看文件本身来区分原因。目录不存在时，`paddle.save` 会自动创建。
"""

import tempfile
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


def save_safely(state: dict, path: str) -> None:
    partial = f"{path}.partial"
    paddle.save(state, partial)
    Path(partial).replace(path)


class Interruption:
    """Stands in for a job that is stopped in the middle of a save."""

    def __reduce__(self) -> tuple:
        raise InterruptedError


with tempfile.TemporaryDirectory() as folder:
    path, bad = Path(folder, "runs", "first", "last.pdparams"), Path(folder, "bad.pdparams")
    save_safely(state, str(path))

    for damage, content in damaged(path.read_bytes()).items():
        bad.write_bytes(content)
        try:
            paddle.load(str(bad))
        except (EOFError, ValueError) as error:
            print(f"{damage}: {type(error).__name__}: {error}")

    survived = {}
    for way, save in {"under another name": save_safely, "in place": paddle.save}.items():
        try:
            save(state | {"stop": Interruption()}, str(path))
        except InterruptedError:
            try:
                survived[way] = paddle.load(str(path))["weight"].tolist()
            except (EOFError, ValueError):
                survived[way] = None
        print(f"after an interrupted save {way}:", survived[way])
