"""`list_files` refuses a pattern that matches nothing. `drop_remainder=True` can still leave no batch, in silence.

--- zh ---

模式匹配不到文件时，`list_files` 会报错。但 `drop_remainder=True` 仍然可能悄悄地让 batch 一个不剩。
"""

import tempfile
from pathlib import Path

import tensorflow as tf

batch_size = 4


def find_files(folder: str | Path, suffixes: set[str]) -> list[str]:
    """The files under `folder`, sorted, and at least one. Give `suffixes` in lower case: {".jpg"}.

    Links to other folders are not followed.
    """
    folder = Path(folder).resolve()
    if not folder.is_dir():
        raise FileNotFoundError(f"{folder} is not a folder")
    present = sorted(path for path in folder.rglob("*") if path.is_file())
    found = [str(path) for path in present if path.suffix.lower() in suffixes]
    if not found:
        others = sorted({path.suffix for path in present})
        raise FileNotFoundError(f"{folder} has no {sorted(suffixes)} files; it has {others}")
    return found


with tempfile.TemporaryDirectory() as temporary:
    root = Path(temporary)
    (root / "cats").mkdir()
    for name in ("a.JPG", "b.JPG", "c.jpg"):
        (root / "cats" / name).touch()

    try:
        tf.data.Dataset.list_files(f"{root}/*.jpg")  # the wrong depth
    except tf.errors.InvalidArgumentError as error:
        print(f"{type(error).__name__}: {error}")

    files = find_files(root, {".jpg"})

dataset = tf.data.Dataset.from_tensor_slices(files)
dropped = len(dataset.batch(batch_size, drop_remainder=True))
kept = len(dataset.batch(batch_size))
print(f"{len(files)} files, batch size {batch_size}")
print(f"batches: {dropped} if the short one is dropped, else {kept}")
