"""Reads and writes Paddle files and `.safetensors`. It finds weights under the usual keys, or that of `--key`,
and reads with a restricted unpickler, since `paddle.load` would run any code in a file.

--- zh ---

输入和输出都支持 Paddle 文件和 `.safetensors`。权重放在常见的键下面时会自动找到，也可以用 `--key` 指定。读文件用的是
受限的 unpickler，因为 `paddle.load` 会执行文件里的任何代码。
"""

import argparse
import io
import json
import os
import pickle
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import paddle

# Why a file is refused, by how it starts.
REFUSALS = {
    rb"\Z": "the file is empty; fetch it again, or use an earlier checkpoint",
    rb"version https://git-lfs": "it is a Git LFS pointer; run `git lfs pull`",
    rb"\s*<": "it is a web page; download from the link to the raw file",
    rb"\x1f\x8b": "it is compressed with gzip; unpack it first",
    rb"GGUF": "it is a GGUF file; open it with the gguf package",
    rb"\x08.\x12": "it looks like an ONNX model; open it with onnx.load",
    rb"\x93NUMPY|zip \S*\.npy": "it is a NumPy file; open it with numpy.load",
    rb"zip .*/constants\.pkl": "it is a TorchScript program; if you trust it, use torch.jit.load",
    rb"zip .*/archive_format": "it is an exported program; if you trust it, use torch.export.load",
    rb"\x89HDF|zip .*model\.weights\.h5": "it is a Keras or HDF5 file; use the TensorFlow script",
    rb"zip .*/data\.pkl|\x80.{1,10}\x8a\nl\xfc": "it is a PyTorch file; use the PyTorch script",
    rb"zip ": "it is a zip archive of other files; unpack it first",
    rb"": "its format is unknown; open it with the program that wrote it",
}
# What to look for in a folder, in this order.
IN_A_FOLDER = "*.safetensors.index.json *.index.json *.safetensors *.pdparams"


def files_of(path: Path) -> list[Path]:
    """The file itself, or the shards of a folder or of an index."""
    if path.is_dir():
        found = next(filter(None, (sorted(path.glob(p)) for p in IN_A_FOLDER.split())), [])
        if found and (shards := re.search(r"-\d+-of-0*(\d+)\.", found[0].name)):
            if len(found) != int(shards[1]):
                raise ValueError(f"it has {len(found)} shards of {shards[1]}; fetch the set again")
            return found
        if len(found) != 1:
            raise ValueError(f"the folder holds {len(found)} checkpoints; name one file")
        path = found[0]
    if not path.exists():
        raise ValueError("there is no such file; check the path")
    if path.suffix != ".json":
        return [path]
    try:
        places = json.loads(path.read_bytes())["weight_map"].values()
    except (ValueError, KeyError, TypeError):
        raise ValueError("it is not a whole index of shards; name the weights' own file") from None
    names = {name for place in places for name in ([place] if isinstance(place, str) else place)}
    files = [path.with_name(name) for name in sorted(names)]
    if missing := [file.name for file in files if not file.exists()]:
        raise ValueError(f"the shard {missing[0]} is missing; fetch it into the same folder")
    return files


def signature(path: Path) -> bytes:
    """A file's first bytes; of a zip archive, the names of its members."""
    with path.open("rb") as file:
        head = file.read(64)
    if not head.startswith(b"PK\x03\x04"):
        return head
    with zipfile.ZipFile(path) as archive:
        return " ".join(["zip", *archive.namelist()]).encode()


class Unknown(dict):
    """Stands in for a class or function that a pickle names, and only keeps what it is given."""

    __hash__ = object.__hash__

    def __new__(cls, *args: Any, **_: Any) -> "Unknown":
        self = super().__new__(cls)
        self.args = args
        return self

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __call__(self, *args: Any) -> "Unknown":
        return type(self)(*args)

    def __setstate__(self, state: Any) -> None:
        self.update(state if isinstance(state, dict) else {"state": state})

    def extend(self, items: list) -> None:
        self.update(enumerate(items, len(self)))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.args))})"


class DataUnpickler(pickle.Unpickler):
    """Rebuilds NumPy values. Whatever else the file names becomes an `Unknown`."""

    allowed = re.compile(
        r"numpy\.(ndarray|dtype|_?core\.(multiarray\.(_reconstruct|scalar)|numeric\._frombuffer))"
        r"|(builtins|__builtin__)\.(tuple|bytes)|collections\.OrderedDict|_codecs\.encode"
    )

    def find_class(self, module: str, name: str) -> Any:
        if self.allowed.fullmatch(f"{module}.{name}"):
            return super().find_class(module, name)
        return type(f"{module}.{name}", (Unknown,), {})


def to_tensors(value: Any, seen: set[int]) -> Any:
    match value:
        case tuple((str(), np.ndarray() as array)):  # a nested tensor is saved with its name
            return to_tensors(array, seen)
        case np.ndarray() if value.dtype.char in "?bBhHilqefdFD":  # the dtypes that Paddle has
            return paddle.to_tensor(value, place="cpu")  # takes uint16 as the bits of bfloat16
        case dict() if id(value) not in seen:
            seen.add(id(value))
            value.pop("StructuredToParameterName@@", None)
            for name, big in value.pop("UnpackBigParamInfor@@", {}).items():
                slices = [value.pop(part) for part in big["slices"]]
                value[name] = np.concatenate(slices).reshape(big["OriginShape"])
            value.update({key: to_tensors(item, seen) for key, item in value.items()})
        case list() | tuple():
            return [to_tensors(item, seen) for item in value]
    return value


def from_safetensors(entry: dict) -> paddle.Tensor:
    """`safetensors.paddle` refuses an empty tensor, so this goes through NumPy."""
    dtype = entry["dtype"]
    float8 = {"F8_E4M3": "float8_e4m3fn", "F8_E5M2": "float8_e5m2"}.get(dtype)
    if float8 and not hasattr(paddle, float8):
        raise ImportError("float8 tensors need Paddle 3")
    code = "i1" if float8 else {"BF16": "u2", "BOOL": "?"}.get(dtype)
    code = code or f"{dtype[0].lower()}{int(dtype[1:]) // 8}"
    array = np.frombuffer(entry["data"], code).reshape(entry["shape"])
    if dtype in ("U16", "U32", "U64"):  # Paddle has none of these
        array = array.astype("int64")
    tensor = paddle.to_tensor(array, place="cpu")
    return tensor.view(float8) if float8 else tensor


def read_file(path: Path) -> tuple[Any, str]:
    """The content of one file, or else the reason to refuse it."""
    head = signature(path)
    if re.match(rb".{4}\0{4}\{", head, re.S):
        from safetensors import deserialize

        entries = dict(deserialize(path.read_bytes()))
        return {name: from_safetensors(entries.pop(name)) for name in sorted(entries)}, ""
    if re.match(rb"\x80[\x02-\x05](?!.{0,9}\x8a\nl\xfc)", head, re.S):
        with path.open("rb") as file:
            return to_tensors(DataUnpickler(file, encoding="latin1").load(), set()), ""
    if path.suffix == ".pdiparams":
        return None, "it is part of an exported program; if you trust it, use paddle.jit.load"
    return None, next(why for start, why in REFUSALS.items() if re.match(start, head, re.S))


def read(path: Path) -> Any:
    """What a checkpoint holds, on the CPU. `path` is a file, an index of shards or their folder.

    It calls nothing that the file chooses, beyond what rebuilds arrays. That is a precaution and
    not a sandbox. A ValueError gives the cause of a refusal, and the next step.
    """
    try:
        files = files_of(path)
    except (OSError, ValueError) as error:
        raise ValueError(f"cannot read {path}: {error}") from None
    shards = []
    for file in files:
        try:
            content, refusal = read_file(file)
        except (ImportError, MemoryError, PermissionError) as error:  # the file may be sound
            refusal = f"{type(error).__name__}: {error}"
        except Exception as error:  # a damaged file can raise almost anything
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            refusal = f"it is cut short or damaged ({cause}); fetch it again, or use an earlier one"
        if refusal:
            raise ValueError(f"cannot read {file}: {refusal}")
        shards.append(content)
    return shards[0] if len(shards) == 1 else {k: v for shard in shards for k, v in shard.items()}


def flatten(value: Any, name: str = "", seen: dict | None = None) -> Iterator[tuple[str, Any]]:
    """Each tensor or other value in nested containers, under a name such as `model/fc.bias`."""
    seen = {} if seen is None else seen
    if not isinstance(value, dict | list | tuple) or (isinstance(value, Unknown) and not value):
        yield name, value
    elif isinstance(value, dict) and seen.setdefault(id(value), name) != name:
        yield name, f"the same as /{seen[id(value)]}"  # a configuration may refer to its parent
    else:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from flatten(item, f"{name}/{key}" if name else str(key), seen)


def read_weights(path: Path, key: str | None = None) -> dict[str, paddle.Tensor]:
    """The tensors under `key`, such as `ema/module` or `.` for the top, or else the usual keys."""
    state = content = read(path)
    usual = "state_dict", "model_state_dict", "model", "module", "net"
    for part in key.split("/") if key else usual:
        if isinstance(state, list | tuple):
            state = {str(i): item for i, item in enumerate(state)}
        inner = state.get(part) if isinstance(state, dict) else None
        if key or (isinstance(inner, dict) and inner):
            state = inner
    if key == "." and isinstance(content, dict):
        state = {k: v for k, v in content.items() if not isinstance(v, dict | list | tuple)}
    found = [name for name, value in flatten(state) if paddle.is_tensor(value)]
    if not (found and isinstance(state, dict) and all(name in state for name in found)):
        names = [name for name, value in flatten(content) if name and paddle.is_tensor(value)]
        places = list(dict.fromkeys(name.rpartition("/")[0] or "." for name in names))[:5]
        advice = f"choose among {places} with --key" if places else "it names no tensor"
        raise ValueError(f"no weights in {path}: {advice}; checkpoints/inspect lists what it holds")
    weights = {name: state[name] for name in found}
    if odd := [name for name in state if "." in str(name) and name not in weights]:
        raise ValueError(f"{odd[0]} is not a plain tensor; load it with the library that wrote it")
    return weights


def oldest_first(paths: Iterable[Path]) -> list[Path]:
    """Paths that differ only in their numbers are sorted by those: a shell puts 10 before 9."""
    paths = list(paths)
    if len({re.sub(r"\d+", "0", str(path)) for path in paths}) > 1:
        return paths
    return sorted(paths, key=lambda path: [int(n) for n in re.findall(r"\d+", str(path))])


def metadata_of(path: Path) -> dict[str, str]:
    """The metadata of a safetensors file, or of its shards. Other formats have none."""
    metadata = {}
    for shard in files_of(path):
        if re.match(rb".{4}\0{4}\{", signature(shard), re.S):
            with shard.open("rb") as file:
                header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            metadata |= header.get("__metadata__") or {}
    return metadata


def average(states: Iterable[dict[str, paddle.Tensor]]) -> dict[str, paddle.Tensor]:
    """The mean of each floating-point tensor, summed in float64. Integers come from the last state.

    Pass the states of one run, oldest first. A generator that loads them keeps few in memory.
    """
    totals, first = {}, None
    for count, state in enumerate(states, 1):
        layout = {(name, tuple(tensor.shape), tensor.dtype) for name, tensor in state.items()}
        first = first or layout
        if odd := sorted(name for name, _, _ in layout ^ first):
            raise ValueError(
                f"checkpoints 1 and {count} differ at {odd[0]}; average those of one run"
            )
        for name, tensor in state.items():
            if tensor.is_floating_point() or tensor.is_complex():
                wide = "complex128" if tensor.is_complex() else "float64"
                totals[name] = totals.get(name, 0) + tensor.astype(wide).numpy()
    means = {
        name: paddle.to_tensor(np.asarray(t / count), place="cpu") for name, t in totals.items()
    }
    return state | {name: mean.astype(state[name].dtype) for name, mean in means.items()}


def write(state: dict[str, paddle.Tensor], path: Path, metadata: dict[str, str]) -> None:
    """Write a new file, in the format of its suffix. Only safetensors keeps `metadata`."""
    buffer = io.BytesIO()
    if path.suffix == ".safetensors":
        from safetensors.paddle import save

        buffer.write(save(state, metadata or None))
    else:
        paddle.save(state, buffer)
    try:
        with ExitStack() as undo, path.open("xb") as file:  # "x" refuses whatever exists
            undo.callback(path.unlink)  # on a full disk or Ctrl-C, leave no part behind
            file.write(buffer.getbuffer())
            file.close()
            undo.pop_all()
    except OSError as error:
        raise ValueError(f"cannot write {path}: {error.strerror}") from None


def example(folder: Path) -> list[Path]:
    model = paddle.nn.Linear(1, 1, paddle.nn.initializer.Constant(0.0), bias_attr=False)
    model.register_buffer("steps", paddle.to_tensor(0))
    optimizer = paddle.optimizer.SGD(0.95, parameters=model.parameters())
    paths = [folder / f"epoch{epoch}.pdparams" for epoch in range(1, 5)]
    for path in paths:
        optimizer.clear_grad()
        (model.weight - 1).square().sum().backward()
        optimizer.step()
        model.steps += 1
        paddle.save({"model": model.state_dict(), "optimizer": optimizer.state_dict()}, str(path))
        print(f"{path.name}: weight {model.weight.item():.2f}, steps {model.steps.item()}")
    return paths


parser = argparse.ArgumentParser(description="Average the weights of several checkpoints.")
parser.add_argument("paths", type=Path, nargs="*", help="oldest first")
parser.add_argument("--output", type=Path, help="a file that does not exist yet")
parser.add_argument("--key", help="the entry of each checkpoint that holds the weights")
args = parser.parse_args()
if args.paths and not args.output:
    sys.exit("name the new file with --output")
if args.output and os.path.lexists(args.output):
    sys.exit(f"cannot write {args.output}: File exists")

paddle.set_device("cpu")
with tempfile.TemporaryDirectory() as folder:
    paths = args.paths or example(Path(folder))
    output = args.output or paths[0].with_name("average.pdparams")
    try:
        paths = oldest_first(paths)
        averaged = average(read_weights(path, args.key) for path in paths)
        write(averaged, output, metadata_of(paths[-1]))
    except ValueError as error:
        sys.exit(str(error))
    print(f"wrote {len(averaged)} tensors from {len(paths)} files to {output.name}")
    print(f"integers and metadata come from {paths[-1].name}")
    if not args.paths:
        result = read(output)
        weight, steps = result["weight"].item(), result["steps"].item()
        print(f"{output.name}: weight {weight:.2f}, steps {steps}")
