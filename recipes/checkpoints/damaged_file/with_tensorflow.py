"""A damaged `.keras` file is reported as **not found**, whatever is wrong with it. Keras picks the format
by the file's ending, so the temporary name has to keep that. `tf.train.CheckpointManager` already
[saves safely](checkpoints/resume).

--- zh ---

`.keras` 文件不管坏在哪里，报的都是**找不到文件**。Keras 根据后缀决定格式，所以临时文件名也要保留后缀。
`tf.train.CheckpointManager` 本身就是[安全保存](checkpoints/resume)的。
"""

import tempfile
from pathlib import Path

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
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"partial.{path.name}")
    model.save_weights(partial)
    partial.replace(path)


class Interruption(keras.layers.Dense):
    """Stands in for a job that is stopped in the middle of a save."""

    def save_own_variables(self, store: dict) -> None:
        raise InterruptedError


model = build()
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
    archive.write_bytes(damaged(archive.read_bytes())["cut short"])
    try:
        keras.models.load_model(archive)
    except (OSError, ValueError) as error:
        print(f"cut short: {type(error).__name__}: {error}")

    survived = {}
    for way, save in {
        "under another name": save_safely,
        "in place": keras.Model.save_weights,
    }.items():
        try:
            save(build(Interruption), path)
        except InterruptedError:
            restored = build()
            try:
                restored.load_weights(path)
                survived[way] = restored.get_weights()[0].tolist()
            except (OSError, ValueError):
                survived[way] = None
        print(f"after an interrupted save {way}:", survived[way])
