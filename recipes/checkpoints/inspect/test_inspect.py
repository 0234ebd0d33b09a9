import ast
import base64
import collections
import json
import pickle
import re
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pytest

from danfang.checks import ScriptExited

SUFFIX = {"torch": ".pt", "tensorflow": ".keras", "paddle": ".pdparams", "tf1": ".index"}


def write_safetensors(path, tensors):
    """`tensors` maps a name to its dtype, as the format spells it, and its values."""
    header, data = {}, b""
    for name, (dtype, values) in tensors.items():
        array = np.array(values, {"F16": "<f2", "I64": "<i8", "U16": "<u2"}.get(dtype, "<f4"))
        raw = ((array.view("<u4") >> 16).astype("<u2") if dtype == "BF16" else array).tobytes()
        offsets = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": dtype, "shape": array.shape, "data_offsets": offsets}
        data += raw
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return path


def write_shards(folder, tensors):
    """One tensor in each shard, with Hugging Face's names. Returns the index."""
    folder.mkdir()
    places = {
        name: f"model-{n:05}-of-{len(tensors):05}.safetensors" for n, name in enumerate(tensors, 1)
    }
    for name, shard in places.items():
        write_safetensors(folder / shard, {name: tensors[name]})
    index = folder / "model.safetensors.index.json"
    index.write_text(json.dumps({"weight_map": places}))
    return index


class Trap:
    """Unpickling it creates a file."""

    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return open, (str(self.marker), "w")


def rows(run):
    return dict(re.findall(r"^(\S+)  +(.+)$", run.printed, re.MULTILINE))


def write_archive(path, content):
    """What torch.save writes for an object that holds no tensor."""
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("archive/data.pkl", pickle.dumps(content, protocol=2))
        archive.writestr("archive/version", "3")


def refusal(rerun, *arguments):
    with pytest.raises(ScriptExited) as caught:
        rerun(*arguments)
    assert "\n" not in caught.value.message
    return caught.value.message


@pytest.mark.only("torch", "paddle")
def test_a_nested_prefixed_half_precision_file(run):
    listed = rows(run)
    assert listed["model/module.fc.weight"] == "[2, 3] bfloat16 first=0.5"
    assert listed["model/module.fc.bias"] == "[2] float16 first=1.5"
    assert listed["epoch"] == "7"
    assert "Warning" not in run.printed
    assert re.search(r"2 tensors, 8 values\nmodel/module.fc.bias = .*1\.5.*-2\.", run.printed, re.S)


@pytest.mark.only("tensorflow", "tf1")
def test_inspect_checkpoint_finds_nothing_in_the_index_file(run):
    assert re.search(r"\.index file:\s*# Total number of params: 0\n", run.printed)
    assert re.fullmatch(r"\[2\] \w+ first=1.5", rows(run)["fc/bias"])


@pytest.mark.only("tf1")
def test_only_the_meta_file_holds_the_structure(run):
    values, graph = run.printed.split("in the .meta file:")
    assert "params: 8" in values
    assert "fc/bias (DT_FLOAT) [2]" in values
    assert "['Placeholder', 'MatMul', 'AddV2', 'Relu']" in graph and "Relu" not in values


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_a_file_given_by_path_whole_and_then_truncated(rerun, framework, tmp_path):
    rerun("--keep", tmp_path)
    (path,) = tmp_path.glob(f"*/example{SUFFIX[framework]}")
    run = rerun(path)
    assert run.printed.count("first=0.5") == run.printed.count("first=1.5") == 1
    assert run.printed.endswith("2 tensors, 8 values")
    path.write_bytes(path.read_bytes()[:-30])
    message = refusal(rerun, path)
    assert message.startswith(f"cannot read {path}: ")
    assert ("damaged" if framework == "tf1" else "cut short") in message and "fetch" in message


def test_safetensors(rerun, tmp_path):
    tensors = {"a": ("BF16", [[-3, 1]]), "b": ("F16", [0.25]), "c": ("I64", 9)}
    path = write_safetensors(tmp_path / "x.safetensors", tensors)
    assert rows(rerun(path)) == {
        "a": "[1, 2] bfloat16 first=-3",
        "b": "[1] float16 first=0.25",
        "c": "[] int64 first=9",
    }
    assert refusal(rerun, path, "--show", "e") == "no entry is named e"


@pytest.mark.only("paddle")
def test_an_array_of_a_dtype_that_paddle_lacks(rerun, tmp_path):
    state = {"weight": np.ones(2, "float32"), "rng": np.random.RandomState(0).get_state()}
    state["losses"] = collections.deque([4, 5])
    (tmp_path / "x.ckpt").write_bytes(pickle.dumps(state, protocol=4))
    run = rerun(tmp_path / "x.ckpt")
    assert run.printed.endswith("1 tensors, 2 values") and rows(run)["losses/1"] == "5"


@pytest.mark.network
def test_a_pretrained_resnet(rerun, pretrained):
    run = rerun(pretrained("timm/resnet18.a1_in1k", "model.safetensors"))
    assert rows(run)["conv1.weight"].startswith("[64, 3, 7, 7] float32")
    # Parameters, running statistics and counters.
    assert run.printed.endswith(f"122 tensors, {11_689_512 + 9_600 + 20:,} values")


def test_a_missing_empty_or_foreign_file(rerun, framework, tmp_path):
    path = tmp_path / f"x{SUFFIX[framework]}"
    assert "no such file" in refusal(rerun, path)
    path.touch()
    assert "the file is empty" in refusal(rerun, path)
    path.write_text("<html>Not found</html>")
    assert refusal(rerun, path).startswith("cannot read")


def test_code_in_a_file_is_not_run(rerun, framework, tmp_path):
    path, marker = tmp_path / f"x{SUFFIX[framework]}", tmp_path / "marker"
    path.write_bytes(pickle.dumps(Trap(marker), protocol=2))
    if framework == "torch":
        write_archive(path, Trap(marker))
    if framework == "tensorflow":
        assert "a plain pickle" in refusal(rerun, path)
    else:
        assert "io.open(" in rerun(path).printed
    assert not marker.exists()


@pytest.mark.only("tensorflow", "tf1")
def test_the_example_is_listed_whole(run, framework):
    assert re.search(r"^fc/(weight|_?kernel) +\[3, 2\] \w+ first=0.5$", run.printed, re.M)
    assert framework == "tf1" or rows(run)["epoch"] == "[] int32 first=7"
    assert re.search(r"\nfc/bias = \[ ?1\.5 +-2\.? ?\]$", run.printed)


@pytest.mark.only("paddle")
def test_unsigned_integers_are_widened_and_not_taken_for_bfloat16(rerun, tmp_path):
    path = write_safetensors(tmp_path / "x.safetensors", {"a": ("U16", [300])})
    assert rows(rerun(path)) == {"a": "[1] int64 first=300"}


def test_an_empty_tensor_has_no_first_value(rerun, tmp_path):
    path = write_safetensors(
        tmp_path / "x.safetensors", {"empty": ("F32", []), "b": ("F32", [4, 5])}
    )
    run = rerun(path, "--show", "b")
    assert "empty  [0] float32\n" in run.printed
    assert "b      [2] float32 first=4\n" in run.printed
    assert re.search(r"2 tensors, 2 values\nb = .*4\..*5\.", run.printed, re.S)


@pytest.mark.only("torch", "paddle")
def test_lists_are_numbered_and_paddles_table_of_names_is_left_out(rerun, framework, tmp_path):
    path, content = tmp_path / "x.ckpt", {"groups": [{"lr": 0.5}, {"lr": 0.25}]}
    if framework == "torch":
        write_archive(path, content)
    else:
        path.write_bytes(pickle.dumps(content | {"StructuredToParameterName@@": {"a": "w_0"}}))
    assert rows(rerun(path)) == {"groups/0/lr": "0.5", "groups/1/lr": "0.25"}


@pytest.mark.only("tensorflow")
def test_a_prefix_a_savedmodel_and_bare_hdf5(rerun, tmp_path):
    rerun("--keep", tmp_path)
    (folder,) = tmp_path.iterdir()
    with zipfile.ZipFile(folder / "example.keras") as archive:
        assert rerun(archive.extract("model.weights.h5", folder)).printed.endswith(" 8 values")
    assert rerun(folder / "example").printed.endswith("3 tensors, 9 values")
    (folder / "checkpoint").write_text('model_checkpoint_path: "example"\n')
    assert rerun(folder).printed.endswith("3 tensors, 9 values")  # the folder's latest
    (folder / "saved_model.pb").touch()
    (folder / "variables").mkdir()
    for file in list(folder.glob("example.*")):
        file.rename(folder / "variables" / f"variables{file.suffix}")
    assert rerun(folder).printed.endswith("3 tensors, 9 values")


@pytest.mark.only("tensorflow")
def test_hdf5_that_refers_to_another_file_is_refused(rerun, tmp_path):
    # What h5py writes for create_dataset("a", [1], "f4", external="other.bin"), compressed.
    packed = (
        "eNrr9HBx4+WS4mIAAQ4OBhYGAQZk8B8KNrCi8mHyCVCaEUp3QOkVTDBxRrCcBFRcEGo+urqQIFdXkOr/aABmTwYL"
        "hOZgGAUjEXi4OgaA6AgoH5ZKTzChqktES48eFNrLyMAGMYsRxoekZEZGRhR7YDQzUB7EFlSQZ4AkWQUGcQ4G8Xqo"
        "PCswBYPkmZiYwFrYGTTAfEZoXjHAkc5h+YEDaj8zI0yEBU1lBF3iQQLN3wFozsgvyUgt0kvKzIPyg/38XUD+g/lL"
        "gXk0TZMDAMUlQsU="
    )
    path = tmp_path / "x.weights.h5"
    path.write_bytes(zlib.decompress(base64.b64decode(packed)))
    assert refusal(rerun, path).endswith("a refers to another file")


def test_shards_by_folder_and_by_index(rerun, tmp_path):
    index = write_shards(tmp_path / "model", {"a": ("BF16", [1, 2]), "b": ("F32", [3])})
    expected = {"a": "[2] bfloat16 first=1", "b": "[1] float32 first=3"}
    assert rows(rerun(index)) == rows(rerun(index.parent)) == expected
    moved = index.rename(tmp_path / index.name)
    assert rows(rerun(index.parent)) == expected
    (index.parent / "model-00002-of-00002.safetensors").unlink()
    assert "1 shards of 2" in refusal(rerun, index.parent)
    assert "00002-of-00002.safetensors is missing" in refusal(rerun, moved.rename(index))


def test_a_refusal_names_the_cause_and_a_next_step(pasted, framework, tmp_path):
    whole = write_safetensors(tmp_path / "whole", {"a": ("F32", [1, 2])}).read_bytes()
    files = {
        "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\n",
        "web page": b"\n<!DOCTYPE html>",
        "cut short": whole[:-1],
        "gzip": b"\x1f\x8b\x08\x00",
        "GGUF": b"GGUF\x03\0\0\0",
        "ONNX": b"\x08\x07\x12\x07pytorch",
        "format is unknown": b"notes",
    }
    archives = {
        "TorchScript": ["m/data.pkl", "m/constants.pkl"],
        "NumPy": ["a.npy"],
        "zip archive": ["a.txt"],
    }
    if framework != "torch":
        archives["PyTorch file"] = ["m/data.pkl"]
    if framework != "tensorflow":
        files["HDF5"], archives["Keras"] = b"\x89HDF\r\n", ["config.json", "model.weights.h5"]
    if framework != "paddle":
        files["Paddle"] = pickle.dumps({"a": np.ones(2)}, 4)
    for cause, content in files.items():
        (tmp_path / cause).write_bytes(content)
    for cause, members in archives.items():
        with zipfile.ZipFile(tmp_path / cause, "w") as archive:
            for member in members:
                archive.writestr(member, "")
    for folder, names in ("one", "a"), ("2 checkpoints", "ab"):
        (tmp_path / folder).mkdir()
        for name in names:
            (tmp_path / folder / f"{name}.safetensors").write_bytes(whole)
    causes = [*files, *archives, "2 checkpoints"]
    program = """
        import sys
        refusals, only = {}, list(read(Path(sys.argv[1]).with_name("one")))
        for path in map(Path, sys.argv[1:]):
            try:
                read(path)
            except ValueError as error:
                refusals[path.name] = str(error).removeprefix(f"cannot read {path}: ")
    """
    run = pasted(program, *(tmp_path / cause for cause in causes))
    assert list(run.refusals) == causes
    assert run.only == ["a"]  # a folder stands for its one checkpoint
    for cause, message in run.refusals.items():
        assert re.fullmatch(f".*{cause}.*; .+", message)


@pytest.mark.only("torch", "paddle")
def test_metadata_whose_classes_are_not_installed(pasted, rerun, framework, tmp_path):
    program = f"""
        import argparse, enum, sys
        import numpy as np
        class AttributeDict(dict): pass
        class Sizes(list): pass
        if "{framework}" == "paddle":  # paddle.save refuses such subclasses
            AttributeDict, Sizes = dict, list
        class Config: pass
        class GlobalStorage: __module__ = "torch_geometric"
        sys.modules["torch_geometric"] = argparse.Namespace(GlobalStorage=GlobalStorage)
        Mode = enum.Enum("Mode", "FAST")
        config = Config()
        config.child = Config()
        config.child.parent, config.child.width = config, 8
        content = dict(
            state_dict=dict(w={framework}.ones([2])),
            best=np.float32(0.75),
            args=argparse.Namespace(lr=0.5, data=Path("corpus")),
            hyper_parameters=AttributeDict(config=config, sizes=Sizes([4]), mode=Mode.FAST),
            counts={{Mode.FAST: 1}},
            graph=GlobalStorage(),
        )
        {framework}.save(content, sys.argv[1])
    """
    pasted(program, tmp_path / "last.ckpt")
    listed = rows(rerun(tmp_path / "last.ckpt"))
    assert listed["state_dict/w"] == "[2] float32 first=1"
    assert "0.75" in listed["best"] and listed["args/lr"] == "0.5"
    assert listed["args/data"].endswith("Path('corpus')")
    assert listed["hyper_parameters/config/child/width"] == "8"
    assert listed["hyper_parameters/config/child/parent"].endswith("/hyper_parameters/config'")
    assert listed["hyper_parameters/sizes/0"] == "4"
    assert listed["graph"] == "torch_geometric.GlobalStorage()"


@pytest.mark.only("torch")
def test_every_format_gives_what_was_saved(pasted, tmp_path):
    program = """
        import argparse, collections, sys
        path, grid = Path(sys.argv[1]), torch.arange(12.0).reshape(3, 4)
        tagged = torch.ones(2)
        tagged.note = "has an attribute"
        state = dict(
            view=grid.t()[1:, ::2], grid=grid, half=grid.bfloat16(), mask=grid > 3, tagged=tagged,
            empty=torch.ones(0, 2), parameter=torch.nn.Parameter(grid), sparse=grid.to_sparse(),
            complex=grid * 1j, count=torch.tensor(3),
        )
        wrong = []
        for protocol, zipped in (2, True), (4, True), (5, True), (2, False), (4, False):
            if zipped:
                state["float8"] = grid.to(torch.float8_e4m3fn)
            else:
                state.pop("float8", None)
            torch.save(state, path, pickle_protocol=protocol, _use_new_zipfile_serialization=zipped)
            got = read(path)
            for name, tensor in state.items():
                describe(got[name])
                if (got[name].dtype, got[name].to_dense().tolist()) != (tensor.dtype, tensor.to_dense().tolist()):
                    wrong.append((protocol, zipped, name))
        refusals = []
        torch.save(grid, path, _use_new_zipfile_serialization=False)  # so that data comes last
        short = path.read_bytes()[:-1]
        torch.save(grid, path)
        for content in short, path.read_bytes().replace(grid.numpy().tobytes(), bytes(48)):
            path.write_bytes(content)
            try:
                read(path)
            except ValueError as error:
                refusals.append(str(error))
        torch.save(torch.nn.Sequential(torch.nn.Linear(2, 3)), path)
        whole = {name: describe(value) for name, value in flatten(read(path))}
        records = dict(
            device=torch.device("cpu"), function=torch._utils._flatten_dense_tensors,
            args=argparse.Namespace(lr=0.5), sizes=collections.deque([4]),
        )
        torch.save(records, path)
        records = read(path)
        stand_ins = [repr(records.pop("device")), records.pop("function").__name__]
        torch.save(torch.nn.Linear(1, 1), path, _use_new_zipfile_serialization=False)
        stand_ins.append(type(read(path)).__name__)
    """
    run = pasted(program, tmp_path / "x.pt")
    assert run.wrong == [] and "ends early" in run.refusals[0] and "Bad CRC-32" in run.refusals[1]
    assert run.whole["_modules/0/_parameters/weight"].startswith("[3, 2] float32")
    assert run.records == {"args": {"lr": 0.5}, "sizes": {0: 4}}
    assert run.stand_ins == [
        "torch.device('cpu')",
        "torch._utils._flatten_dense_tensors",
        "torch.nn.modules.linear.Linear",
    ]


@pytest.mark.only("torch", "paddle")
def test_float8_in_safetensors(rerun, tmp_path):
    header = json.dumps({"a": {"dtype": "F8_E4M3", "shape": [1], "data_offsets": [0, 1]}}).encode()
    (tmp_path / "x").write_bytes(len(header).to_bytes(8, "little") + header + b"\x40")
    assert rows(rerun(tmp_path / "x")) == {"a": "[1] float8_e4m3fn first=2"}


def test_the_other_tools_carry_the_same_reader(script, framework):
    def reader(recipe):
        source = (Path(__file__).parents[1] / recipe / f"with_{framework}.py").read_text("utf-8")
        last = next(node for node in ast.parse(source).body if getattr(node, "name", "") == "read")
        return "\n".join(source.splitlines()[: last.end_lineno]).partition("REFUSALS = ")[2]

    assert reader("inspect") and reader("inspect") == reader("average") == reader(
        "compare_with_model"
    )
    if framework == "torch":  # it has no use for shards
        shared = reader("speech_toolkits").partition("def read(")[0].split("\n\n\n")
        assert all(definition in reader("inspect") for definition in shared)
