"""The message comes from the `RandomSampler` that `shuffle=True` makes. Print `len(dataset)` and `len(loader)` before
you train.

--- zh ---

这条报错来自 `shuffle=True` 时创建的 `RandomSampler`。训练之前先打印 `len(dataset)` 和 `len(loader)`。
"""

import tempfile
from pathlib import Path

from torch.utils.data import DataLoader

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

    nothing = list(root.glob("*.jpg"))  # the wrong depth
    try:
        list(DataLoader(nothing, batch_size=batch_size, shuffle=True))
    except ValueError as error:
        print(f"{type(error).__name__}: {error}")
    print("batches without shuffling:", len(DataLoader(nothing, batch_size=batch_size)))

    files = find_files(root, {".jpg"})

dropped = len(DataLoader(files, batch_size=batch_size, drop_last=True))
loader = DataLoader(files, batch_size=batch_size, shuffle=True)  # the call that failed above
kept = len(loader)
print(f"{len(files)} files, batch size {batch_size}")
print(f"batches: {dropped} if the short one is dropped, else {kept}")
