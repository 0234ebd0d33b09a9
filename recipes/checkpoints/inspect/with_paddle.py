"""Reads what `paddle.save` writes, and `.safetensors`. It avoids `paddle.load`, which would run any code in
the file. The `.pdiparams` of an export is another format: open that with `paddle.jit.load`.

--- zh ---

支持 `paddle.save` 写出的文件和 `.safetensors`。这里没有用 `paddle.load`，因为它会执行文件里的任何代码。导出模型的
`.pdiparams` 是另一种格式，要用 `paddle.jit.load` 打开。
"""

import argparse
import json
import pickle
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterator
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


def describe(value: Any) -> str:
    if not paddle.is_tensor(value):
        return " ".join(f"{value!r:.60}".split())
    text = f"{list(value.shape)} {str(value.dtype).removeprefix('paddle.')}"
    if "float8" in text:
        value = value.astype("float32")
    return f"{text} first={value.item(0):.4g}" if value.size else text


def write_example(folder: Path) -> Path:
    weight = paddle.full([2, 3], 0.5, "bfloat16")
    bias = paddle.to_tensor([1.5, -2.0], "float16")
    state = {"model": {"module.fc.weight": weight, "module.fc.bias": bias}, "epoch": 7}
    paddle.save(state, f"{folder}/example.pdparams")
    return folder / "example.pdparams"


parser = argparse.ArgumentParser(description="List the contents of a checkpoint.")
parser.add_argument("path", type=Path, nargs="?")
parser.add_argument("--show", metavar="NAME", help="print this entry whole")
parser.add_argument("--keep", metavar="FOLDER", help="write the example under this folder")
args = parser.parse_args()
if args.keep and not Path(args.keep).is_dir():
    sys.exit(f"{args.keep} is not a folder")
paddle.set_device("cpu")

with ExitStack() as cleanup:
    if args.path is None:
        folder = tempfile.mkdtemp(dir=args.keep)
        cleanup.callback(shutil.rmtree, folder)
        args.path = write_example(Path(folder))
        if args.keep:  # only now that it is whole
            cleanup.pop_all()
        args.show = args.show or "model/module.fc.bias"
    try:
        entries = dict(flatten(read(args.path)))
    except ValueError as error:
        sys.exit(str(error))

width = max(map(len, entries), default=0)
for name, value in entries.items():
    print(f"{name:<{width}}  {describe(value)}")
sizes = [int(value.size) for value in entries.values() if paddle.is_tensor(value)]
print(f"{len(sizes)} tensors, {sum(sizes):,} values")

if args.show:
    if args.show not in entries:
        sys.exit(f"no entry is named {args.show}")
    print(f"{args.show} = {entries[args.show]}")
