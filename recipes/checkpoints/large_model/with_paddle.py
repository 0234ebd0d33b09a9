"""Under `paddle.LazyGuard()` a layer's parameters get no memory and no random values until they are set. One that the
files lack would stay empty, so the snippet refuses that.

--- zh ---

在 `paddle.LazyGuard()` 下创建的层，参数在赋值之前既不分配内存，也不做随机初始化。文件里缺少的参数会一直是空的，所以这里遇到这种
情况会直接报错。
"""

import json
import tempfile
from pathlib import Path

import numpy as np
import paddle
from paddle import nn
from safetensors import safe_open
from safetensors.paddle import save_file


def shards(index: Path) -> list[Path]:
    """The files that a `model.safetensors.index.json` names."""
    names = json.loads(index.read_text())["weight_map"].values()
    return [index.parent / name for name in sorted(set(names))]


def load_sharded(model: nn.Layer, index: Path) -> None:
    """Fill a model one tensor at a time, in the model's dtype. Every name must match.

    Of the names of a tied weight, the files need only one.
    """
    slots, filled = model.state_dict(), set()
    for shard in shards(index):
        with safe_open(shard, "paddle") as file:
            for name in file.offset_keys():
                slots[name].set_value(file.get_tensor(name).astype(slots[name].dtype))
                filled.add(id(slots[name]))
    if missing := [name for name, slot in slots.items() if id(slot) not in filled]:
        raise ValueError(f"the files lack {missing}")


def build() -> nn.Layer:
    return nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 2))


paddle.seed(0)
state = build().state_dict()
with tempfile.TemporaryDirectory() as folder:
    index = Path(folder, "model.safetensors.index.json")
    where = {name: f"model-{number // 2}.safetensors" for number, name in enumerate(state)}
    index.write_text(json.dumps({"weight_map": where}))
    for file in set(where.values()):
        save_file({name: state[name] for name in state if where[name] == file}, Path(folder, file))
    print("shards:", [path.name for path in shards(index)])
    for shard in shards(index):
        with safe_open(shard, "paddle") as file:
            print(shard.name, "holds", file.keys())

    with paddle.LazyGuard():
        model = build()
    load_sharded(model, index)
    loaded = model.state_dict()
    print("loaded:", all(np.array_equal(loaded[name], state[name]) for name in state))
