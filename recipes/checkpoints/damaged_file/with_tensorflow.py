"""A `.keras` file that is cut short is reported as **not found**, and one with altered bytes fails its checksum.
Keras picks the format by the file's ending, so the temporary name has to keep that. `tf.train.CheckpointManager` already
[saves safely](checkpoints/resume).

--- zh ---

`.keras` 文件不完整时，报的是**找不到文件**；内容被改动时，报的是校验和不对。Keras 根据后缀决定格式，所以临时文件名也要保留后缀。
`tf.train.CheckpointManager` 本身就是[安全保存](checkpoints/resume)的。
"""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import keras
import numpy as np

values = [[0.5, -1.5, 2.0], [3.0, 4.5, -6.0]]


def build(kind: type = keras.layers.Dense) -> keras.Model:
    return keras.Sequential([keras.Input([2]), kind(3, use_bias=False)])


def damaged(whole: bytes) -> dict[str, bytes]:
    return {
        "empty": b"",
        "cut short": whole[:-10],
        "LFS pointer": b"version https://git-lfs.github.com/spec/v1\n",
        "web page": b"<!DOCTYPE html>\n",
    }


def save_safely(model: keras.Model, path: Path) -> None:
    """Replace `path` in one step, so that it holds the old checkpoint or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:  # on the same file system
        partial = Path(scratch, path.name)
        model.save_weights(partial)
        with partial.open("ab") as file:
            os.fsync(file.fileno())
        partial.replace(path)


class Interruption(keras.layers.Dense):
    """Stands in for a job that is stopped in the middle of a save."""

    def save_own_variables(self, store: dict) -> None:
        raise InterruptedError


def weights_in(path: Path) -> list:
    restored = build()
    restored.load_weights(path)
    return restored.get_weights()[0].tolist()


model, interrupted = build(), build(Interruption)
model.set_weights([np.array(values)])

with tempfile.TemporaryDirectory() as folder:
    path, bad = Path(folder, "runs", "first", "last.weights.h5"), Path(folder, "bad.weights.h5")
    try:
        model.save_weights(path)
    except FileNotFoundError as error:
        print(f"{type(error).__name__}: {error}")
    save_safely(model, path)

    for damage, content in damaged(path.read_bytes()).items():
        bad.write_bytes(content)
        try:
            model.load_weights(bad)
        except OSError as error:
            print(f"{damage}: {type(error).__name__}: {error}")

    archive = Path(folder, "model.keras")
    model.save(archive)
    whole = archive.read_bytes()
    altered = whole.replace(b"class_name", b"class_nam?")
    for damage, content in {"cut short": whole[:-10], "altered": altered}.items():
        archive.write_bytes(content)
        try:
            keras.models.load_model(archive)
        except (OSError, ValueError, BadZipFile) as error:
            print(f"{damage}: {type(error).__name__}: {error}")

    try:
        save_safely(interrupted, path)
    except InterruptedError:
        left = [file.name for file in path.parent.iterdir()]
        print("an interrupted save leaves no partial file:", left)
    survived = weights_in(path)
    print("after an interrupted save under another name:", survived)

    with suppress(InterruptedError):
        interrupted.save_weights(path)  # in place: an interruption destroys the old file
    try:
        weights_in(path)
    except (OSError, ValueError):
        print("after an interrupted save in place: the old weights are lost")
