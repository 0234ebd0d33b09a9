"""The file is the same zip archive whatever it is called, but do not call it `.safetensors`, or
`torch.load` will not read it. The path must be a file in a folder that exists.

--- zh ---

不管叫什么名字，文件内容都是同一种 zip 包；但不要以 `.safetensors` 结尾，否则 `torch.load` 读不了。路径必须指向
文件，而且所在目录要已经存在。
"""

import tempfile
from pathlib import Path

import torch

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]
weight = [[2.0], [-3.0], [0.5]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(rows, device=device)
state = {"weight": torch.tensor(weight).T}
model = torch.nn.Linear(3, 1, bias=False, device=device)

with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "runs", "first", "model.pt")
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, path)
    model.load_state_dict(torch.load(path))

    mistakes = (
        lambda: torch.save(state, f"{folder}/missing/model.pt"),
        lambda: torch.load(folder),
    )
    for attempt in mistakes:
        try:
            attempt()
        except (RuntimeError, OSError) as error:
            print(f"{type(error).__name__}: {error}")

outputs = {".pt": model(x)}
print("loaded:", outputs[".pt"].tolist())
