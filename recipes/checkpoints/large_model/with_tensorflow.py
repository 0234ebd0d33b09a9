"""A built Keras model already holds its memory, so the snippet overwrites one variable at a time, where `set_weights` needs
them all at once. Name your layers, since automatic names change with each model that a process builds.

--- zh ---

build 过的 Keras 模型已经占了内存，所以这里逐个变量覆盖，而不像 `set_weights` 那样需要一次备齐所有权重。请给各层起好名字，因为
同一个进程里每多建一个模型，自动生成的名字都会变。
"""

import json
import tempfile
from pathlib import Path

import keras
import numpy as np
from keras import layers
from safetensors import safe_open
from safetensors.numpy import save_file


def shards(index: Path) -> list[Path]:
    """The files that a `model.safetensors.index.json` names."""
    names = json.loads(index.read_text())["weight_map"].values()
    return [index.parent / name for name in sorted(set(names))]


def load_sharded(model: keras.Model, index: Path) -> None:
    """Fill a built model one tensor at a time, in the model's dtype.

    The files' names must be exactly the paths of the model's weights.
    """
    slots = {weight.path: weight for weight in model.weights}
    if len(slots) < len(model.weights):
        raise ValueError("some weights share a path; give their layers different names")
    for shard in shards(index):
        with safe_open(shard, "numpy") as file:
            for name in file.offset_keys():
                slots.pop(name).assign(file.get_tensor(name))
    if slots:
        raise ValueError(f"the files lack {list(slots)}")


def build() -> keras.Model:
    hidden, head = layers.Dense(8, "relu", name="hidden"), layers.Dense(2, name="head")
    return keras.Sequential([keras.Input([4]), hidden, head], name="net")


keras.utils.set_random_seed(0)
state = {weight.path: weight.numpy() for weight in build().weights}
with tempfile.TemporaryDirectory() as folder:
    index = Path(folder, "model.safetensors.index.json")
    where = {name: f"model-{number // 2}.safetensors" for number, name in enumerate(state)}
    index.write_text(json.dumps({"weight_map": where}))
    for file in set(where.values()):
        save_file({name: state[name] for name in state if where[name] == file}, Path(folder, file))
    print("shards:", [path.name for path in shards(index)])
    for shard in shards(index):
        with safe_open(shard, "numpy") as file:
            print(shard.name, "holds", file.keys())

    model = build()
    load_sharded(model, index)
    loaded = {weight.path: weight.numpy() for weight in model.weights}
    print("loaded:", all(np.array_equal(loaded[name], state[name]) for name in state))
