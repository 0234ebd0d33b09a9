"""Under `torch.device("meta")` a model has shapes and no memory. A plain `load_state_dict` into it **only warns, and loads
nothing**. With `assign=True` the loaded tensors become the parameters, and keep the file's dtype; make the optimizer
afterwards. The snippet also keeps tied weights tied.

--- zh ---

在 `torch.device("meta")` 下创建的模型只有形状，不占内存。直接对它调用 `load_state_dict` **只会给出警告，什么也没加载**。
传了 `assign=True`，读进来的张量就直接成为参数，数据类型也和文件里一致；优化器要在这之后再创建。这里的代码片段还会保持权重共享。
"""

import json
import tempfile
import warnings
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn


def shards(index: Path) -> list[Path]:
    """The files that a `model.safetensors.index.json` names."""
    names = json.loads(index.read_text())["weight_map"].values()
    return [index.parent / name for name in sorted(set(names))]


def load_sharded(model: nn.Module, index: Path, device: str = "cpu") -> None:
    """Fill a model that was built under `torch.device("meta")`. Every name must match.

    No file holds a non-persistent buffer, so give those real values first.
    """
    slots = model.state_dict(keep_vars=True)
    buffers = model.named_buffers()
    if empty := [name for name, buffer in buffers if buffer.is_meta and name not in slots]:
        raise ValueError(f"compute these buffers first: {empty}")
    loaded = {}  # by slot, which tied names share
    for shard in shards(index):
        for name, tensor in load_file(shard, device).items():
            if isinstance(slot := slots[name], nn.Parameter):
                tensor = nn.Parameter(tensor, slot.requires_grad)
            loaded[slot] = tensor
    state = {name: loaded[slot] for name, slot in slots.items() if slot in loaded}
    model.load_state_dict(state, assign=True)


def build() -> nn.Module:
    return nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 2))


torch.manual_seed(0)
state = build().state_dict()
with tempfile.TemporaryDirectory() as folder:
    index = Path(folder, "model.safetensors.index.json")
    where = {name: f"model-{number // 2}.safetensors" for number, name in enumerate(state)}
    index.write_text(json.dumps({"weight_map": where}))
    for file in set(where.values()):
        save_file({name: state[name] for name in state if where[name] == file}, Path(folder, file))
    print("shards:", [path.name for path in shards(index)])
    for shard in shards(index):
        print(shard.name, "holds", sorted(load_file(shard)))

    with torch.device("meta"):
        model = build()
    with warnings.catch_warnings(record=True) as caught:  # one for each tensor
        result = model.load_state_dict(state)
    print(f"{caught[0].category.__name__}: {caught[0].message}")
    print(result, "but the weights are on:", model[0].weight.device)

    load_sharded(model, index)
    loaded = model.state_dict()
    print("loaded:", all(torch.equal(loaded[name], state[name]) for name in state))
