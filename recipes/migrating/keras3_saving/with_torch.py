"""Any name will do, and the file is the same zip archive whatever it is called. The path must be a
file in a folder that exists.

--- zh ---

文件叫什么都行，内容都是同一种 zip 包。但路径必须指向文件，而且所在目录要已经存在。
"""

import tempfile
import zipfile

import torch

rows = [[1.0, 2.0, 3.0], [4.0, 5.0, 7.0]]
weight = [[2.0], [-3.0], [0.5]]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(rows, device=device)
state = {"weight": torch.tensor(weight).T}

outputs = {}
with tempfile.TemporaryDirectory() as folder:
    for name in ("model.pt", "model.ckpt", "model.h5"):
        path = f"{folder}/{name}"
        torch.save(state, path)
        model = torch.nn.Linear(3, 1, bias=False, device=device)
        model.load_state_dict(torch.load(path))
        outputs[name] = model(x)
        print(f"{name}: {outputs[name].tolist()}, a zip archive: {zipfile.is_zipfile(path)}")

    try:
        torch.save(state, f"{folder}/missing/model.pt")
    except RuntimeError as error:
        print(f"{type(error).__name__}: {error}")
    try:
        torch.load(folder)
    except OSError as error:
        print(f"{type(error).__name__}: {error}")
