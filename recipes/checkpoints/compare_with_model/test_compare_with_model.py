import base64
import json
import pickle
import re
import textwrap
import zipfile
import zlib
from types import SimpleNamespace

import numpy as np
import pytest

from danfang.checks import ScriptExited

SUFFIX = {"torch": ".pt", "tensorflow": ".keras", "paddle": ".pdparams"}
CODES = {"F16": "<f2", "I64": "<i8", "U16": "<u2", "BOOL": "?"}
# A reader's model, with one layer `fc` of three biases, all one.
MODEL = {
    "torch": "from torch import nn\ndef build():\n model = nn.ModuleDict({'fc': nn.Linear(2, 3)})\n"
    " nn.init.ones_(model.fc.bias)\n return model",
    "tensorflow": "import keras\ndef build():\n"
    " fc = keras.layers.Dense(3, bias_initializer='ones', name='fc')\n"
    " return keras.Sequential([keras.Input([2]), fc])",
    "paddle": "from paddle import nn\ndef build():\n"
    " return nn.Sequential(('fc', nn.Linear(2, 3, bias_attr=nn.initializer.Constant(1.0))))",
}


def write_safetensors(path, tensors):
    """`tensors` maps a name to its dtype, as the format spells it, and its values."""
    header, data = {}, b""
    for name, (dtype, values) in tensors.items():
        array = np.array(values, CODES.get(dtype, "<f4"))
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


@pytest.fixture
def compare(rerun, framework, tmp_path):
    (tmp_path / "net.py").write_text(MODEL[framework])
    return lambda *arguments: rerun("--model", f"{tmp_path}/net.py:build", *arguments)


def below_the_tool(pasted, program, path):
    """Runs `program` after the tool's example, and only then puts `path` in `sys.argv`."""
    return pasted(f"sys.argv[1:] = [{str(path)!r}]" + textwrap.dedent(program), whole=True)


def refusal(compare, *arguments):
    with pytest.raises(ScriptExited) as caught:
        compare(*arguments)
    assert "\n" not in caught.value.message
    return caught.value.message


def test_one_fault_of_each_kind(run):
    kinds = {text.split()[0]: name for name, text in run.differences.items()}
    assert len(run.differences) == 5
    assert sorted(kinds) == ["dtype", "missing", "shape", "unexpected", "values"]
    assert re.search("head.bias|dense/vars/1", kinds["missing"])
    assert re.search("mean|batch_normalization/vars/2", kinds["values"])  # a buffer
    assert run.differences[kinds["values"]] == "values differ by up to 0.25"


@pytest.mark.parametrize(
    ("dtype", "values", "pattern"),
    [
        ("F32", [1, 1, 1], "^1 of 1 tensors are the same"),
        ("F32", [1, np.nan, 1], "bias: values differ by up to nan"),
        ("F16", [1, 1, 1], r"bias: dtype \S*\bfloat16 in the file, \S*float32 in the model$"),
        ("BF16", [2, -3, 1], "bfloat16 in the file, .*; values differ by up to 4$"),
    ],
)
def test_a_readers_model_filtered_by_name(compare, framework, tmp_path, dtype, values, pattern):
    name = "fc/bias" if framework == "tensorflow" else "module.fc.bias"
    path = write_safetensors(tmp_path / "x.safetensors", {name: (dtype, values)})
    assert re.search(pattern, compare(path, "--only", "bias").printed, re.MULTILINE)


@pytest.mark.network
def test_a_pretrained_resnet(compare, framework, pretrained):
    run = compare(pretrained("timm/resnet18.a1_in1k", "model.safetensors"), "--only", "^(fc|conv1)")
    assert run.differences["conv1.weight"] == "unexpected in the file"
    if framework != "tensorflow":
        assert run.differences["fc.bias"] == "shape [1000] in the file, [3] in the model"


def test_bad_arguments(rerun, tmp_path):
    assert refusal(rerun, "--only", "nothing") == "no name matches nothing"
    assert "--model" in refusal(rerun, tmp_path / "x.pt")


def test_a_missing_empty_truncated_or_foreign_file(compare, framework, tmp_path):
    path = tmp_path / f"x{SUFFIX[framework]}"
    assert "no such file" in refusal(compare, path)
    path.touch()
    assert "the file is empty" in refusal(compare, path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("notes.txt", "not a checkpoint")
    assert refusal(compare, path).startswith("cannot read")
    path = write_safetensors(tmp_path / "x.safetensors", {"a": ("F32", [1, 2])})
    path.write_bytes(path.read_bytes()[:-1])
    assert refusal(compare, path).startswith("cannot read")


def test_code_in_a_file_is_not_run(compare, framework, tmp_path):
    path, marker = tmp_path / f"x{SUFFIX[framework]}", tmp_path / "marker"
    path.write_bytes(pickle.dumps(Trap(marker), protocol=2))
    assert refusal(compare, path).startswith(("cannot read", "no weights"))
    assert not marker.exists()


def test_the_shapes_and_the_count(run, framework):
    saved, own = ([10, 2], [3, 2]) if framework == "torch" else ([2, 10], [2, 3])
    assert f"shape {saved} in the file, {own} in the model" in run.printed
    assert run.printed.endswith(f"{len(run.names) - 5} of {len(run.names)} tensors are the same")
    assert len(run.names) == (7 if framework == "paddle" else 8)
    assert run.names == sorted(run.names)
    assert "Warning" not in run.printed


def test_only_the_file_has_a_prefix(run, framework):
    notes = re.findall("ignoring the prefix (.*)", run.printed)
    assert notes == ([] if framework == "tensorflow" else ["module. in the file"])


@pytest.mark.only("torch", "paddle")
def test_a_prefix_goes_whole_from_the_names_that_have_it(compare, tmp_path):
    path, ones = tmp_path / "x.safetensors", ("F32", [1, 1, 1])
    write_safetensors(path, {"module.module.fc.bias": ones})
    assert compare(path).differences == {"fc.weight": "missing from the file"}
    write_safetensors(path, {"module.fc.bias": ones, "scale": ones})
    assert list(compare(path).differences) == ["fc.weight", "scale"]


def test_the_models_file_imports_its_neighbours_and_must_have_the_function(compare, tmp_path):
    assert refusal(compare, "--model", tmp_path / "absent.py:build").endswith("names no file")
    (tmp_path / "main.py").write_text("from net import build")
    assert refusal(compare, "--model", tmp_path / "main.py:make").endswith("main.py has no make")


@pytest.mark.only("tensorflow")
def test_an_unbuilt_model_and_an_unknown_format_are_refused(compare, tmp_path):
    (tmp_path / "net.py").write_text("from keras import Sequential as build")
    assert refusal(compare).startswith("the model has no weights yet")
    assert "format is unknown" in refusal(compare, tmp_path / "net.py")


@pytest.mark.only("tensorflow")
def test_hdf5_that_refers_to_another_file_is_refused(compare, tmp_path):
    # What h5py writes for create_dataset("a", [1], "f4", external="other.bin"), compressed.
    packed = (
        "eNrr9HBx4+WS4mIAAQ4OBhYGAQZk8B8KNrCi8mHyCVCaEUp3QOkVTDBxRrCcBFRcEGo+urqQIFdXkOr/aABmTwYL"
        "hOZgGAUjEXi4OgaA6AgoH5ZKTzChqktES48eFNrLyMAGMYsRxoekZEZGRhR7YDQzUB7EFlSQZ4AkWQUGcQ4G8Xqo"
        "PCswBYPkmZiYwFrYGTTAfEZoXjHAkc5h+YEDaj8zI0yEBU1lBF3iQQLN3wFozsgvyUgt0kvKzIPyg/38XUD+g/lL"
        "gXk0TZMDAMUlQsU="
    )
    path = tmp_path / "x.weights.h5"
    path.write_bytes(zlib.decompress(base64.b64decode(packed)))
    assert refusal(compare, path).endswith("a refers to another file")


def test_prefixed_shards_and_a_models_file_that_parses_arguments(compare, framework, tmp_path):
    name = "net/fc/bias" if framework == "tensorflow" else "net.fc.bias"
    index = write_shards(tmp_path / "shards", {name: ("F32", [1, 1, 1]), "x": ("F32", [1])})
    parser = "\nimport argparse\nparser = argparse.ArgumentParser()\n{}\nparser.parse_args()"
    (tmp_path / "net.py").write_text(MODEL[framework] + parser.format(""))
    printed = compare(index.parent).printed
    assert printed.startswith(f"ignoring the prefix {name[:4]} in the file")
    assert printed.endswith("1 of 3 tensors are the same")
    (tmp_path / "net.py").write_text(
        MODEL[framework] + parser.format("parser.add_argument('data')")
    )
    assert refusal(compare, index).endswith("give its options defaults")


@pytest.mark.only("torch", "paddle")
def test_a_lightning_style_file_and_a_tied_head(pasted, framework, tmp_path):
    start = {
        "torch": """
        model = nn.ModuleDict(dict(embed=nn.Embedding(3, 3), head=nn.Linear(3, 3)))
        from torch import ones, save
        """,
        "paddle": """
        model = nn.LayerDict(dict(embed=nn.Embedding(3, 3), head=nn.Linear(3, 3)))
        from paddle import ones, save
        """,
    }
    program = """
        import argparse, sys
        import numpy as np
        class Hyperparameters: pass
        model.head.weight = model.embed.weight
        state = {f"model.{k}": v for k, v in model.state_dict().items() if k != "head.weight"}
        state["loss.weight"] = ones([3])
        records = dict(best=np.mean([1]), args=argparse.Namespace(), hparams=Hyperparameters())
        save({"state_dict": state, **records}, sys.argv[1])
        saved = read_weights(Path(sys.argv[1]))
        report, notes = compare(saved, model)
        inner = compare(model.head.state_dict(), model)
        model.head = nn.Linear(3, 3)
        untied = compare(saved, model)[0]
    """
    run = below_the_tool(pasted, start[framework] + program, tmp_path / "last.ckpt")
    same = dict.fromkeys(["embed.weight", "head.bias", "head.weight"], "")
    assert run.report == same | {"loss.weight": "unexpected in the file"}
    assert "prefix model. in the file" in run.notes[0] and "tied to embed.weight" in run.notes[1]
    assert run.untied["head.weight"] == "missing from the file"
    assert run.inner[1][0] == "ignoring the prefix head. in the model"


@pytest.mark.only("torch")
def test_a_compiled_submodule_against_a_parallel_model(pasted):
    run = pasted("""
        model = nn.Sequential(nn.Linear(2, 2))
        saved = {f"model.0._orig_mod.{k}": v for k, v in model[0].state_dict().items()}
        report, notes = compare(saved, nn.DataParallel(model))
    """)
    assert run.report == {"0.bias": "", "0.weight": ""} and len(run.notes) == 3


@pytest.mark.only("tensorflow")
def test_keras_names_in_safetensors_as_average_writes_them(pasted, tmp_path):
    program = """
        import sys
        from keras import layers
        from safetensors.numpy import save_file
        model = keras.Sequential([keras.Input([2]), layers.Dense(2), layers.BatchNormalization()])
        path = Path(sys.argv[1], "x.weights.h5")
        model.save_weights(path)
        save_file(read_weights(path), path.with_name("mean.safetensors"))
        report = compare(read_weights(path.with_name("mean.safetensors")), model)[0]
        keras.Sequential([keras.Input([2]), model]).save_weights(path)
        wrapped, notes = compare(read_weights(path), model)
    """
    run = pasted(program, tmp_path)
    assert list(run.report.values()) == list(run.wrapped.values()) == [""] * 6
    assert run.notes == ["ignoring the prefix layers/sequential/ in the file"]


@pytest.mark.only("torch")
def test_extra_state_a_trainers_folder_and_a_whole_model(pasted, tmp_path):
    program = """
        class Stateful(nn.Linear):
            def get_extra_state(self): return {"calls": torch.ones(1)}
        model, folder = nn.Sequential(Stateful(2, 2)), Path(sys.argv[1])
        torch.save(model.state_dict(), folder / "pytorch_model.bin")
        torch.save({"model": model}, folder / "whole.pt")
        report = compare(read_weights(folder), model)[0]
        try:
            read_weights(folder / "whole.pt")
        except ValueError as error:
            refusal = str(error)
    """
    run = below_the_tool(pasted, program, tmp_path)
    assert run.report == {"0.bias": "", "0.weight": ""} and "holds a whole model" in run.refusal


@pytest.mark.only("torch")
def test_a_model_on_the_meta_device(pasted):
    run = pasted("""
        report, notes = compare(nn.Linear(3, 2).state_dict(), nn.Linear(4, 2, device="meta"))
    """)
    assert run.report["bias"] == "" and run.report["weight"].startswith("shape [2, 3]")
    assert "no values to compare" in run.notes[0]


# Run by the model's file, so that one process can try the script's reader on many files.
READING = """
        import __main__ as tool
        import argparse, collections, pickle
        from pathlib import Path
        from __main__ import difference, read, read_weights, strip_prefix
        def attempt(path, *key):
            try:
                return list(read_weights(path, *key))
            except ValueError as error:
                return str(error)
        folder = Path(__file__).parent
        found = {path.name: attempt(path) for path in (folder / "folders").iterdir()}
        shortest = strip_prefix({"long.w": 1, "a.w": 2}, {"w": 3})[1]
"""
NESTED = """
        w, path = ones([2]), folder / "x.ckpt"
        for name, content, *key in [
            ("bare", dict(model="resnet", net={}, w=w)),
            ("many", dict(epoch=1) | {name: dict(w=w) for name in "abcdef"}),
            ("namespace", dict(args=argparse.Namespace(w=w))),
            ("packed", {"epoch": 1, "w": w, "fc.packed": 3}),
            ("listed", [dict(ema=dict(w=w)), 3], "0/ema"),
            ("top", dict(w=w, optimizer=dict(m=w), betas=[w]), "."),
        ]:
            save(content, str(path))
            found[name] = attempt(path, *key)
        shown = read(tool.example(folder)[0])
        found["example"] = shown["epoch"], list(shown["model"]["module.aux.weight"].shape)
"""
OWN_READING = {
    "torch": """
        import torch
        from torch import ones, save
    """
    + NESTED
    + """
        save({"w": w, "fc._extra_state": dict(calls=w)}, path)
        found["extra state"] = attempt(path)
        save(torch.nn.Sequential(torch.nn.Linear(1, 1)), path)
        found["whole"] = attempt(path)
        unsigned = difference(torch.tensor([1], dtype=torch.uint8), torch.tensor([3], dtype=torch.uint8))
        grid = torch.arange(4.0).reshape(2, 2)
        tagged = grid.clone()
        tagged.note = "has an attribute"
        kinds, grids = dict(parameter=torch.nn.Parameter(grid), tagged=tagged, sparse=grid.to_sparse()), []
        for zipped, more in (True, dict(float8=grid.to(torch.float8_e4m3fn))), (False, {}):
            torch.save(kinds | more, path, _use_new_zipfile_serialization=zipped)
            grids += [tensor.to_dense().float().tolist() for tensor in read(path).values()]
        records = dict(
            device=torch.device("cpu"), function=torch._utils._flatten_dense_tensors,
            args=argparse.Namespace(lr=0.5), sizes=collections.deque([4]),
        )
        torch.save(records, path)
        records = read(path)
        stand_ins = [repr(records.pop("device")), records.pop("function").__name__]
        torch.save(torch.nn.Linear(1, 1), path, _use_new_zipfile_serialization=False)
        stand_ins.append(type(read(path)).__name__)
        imaginary, sparse = difference(w + 2j, w), difference(kinds["sparse"], kinds["parameter"])
    """,
    "paddle": """
        from paddle import ones, save, to_tensor
    """
    + NESTED
    + """
        path.write_bytes(pickle.dumps(dict(args=argparse.Namespace(lr=0.5), sizes=collections.deque([4]))))
        records, imaginary = read(path), difference(to_tensor([1 + 2j, 1]), w)
        unsigned = difference(to_tensor([1], "uint8"), to_tensor([3], "uint8"))
        found["narrow model"] = difference(w, w.astype("bfloat16"))
        found["kinds"] = [(t.tolist(), str(t.dtype)) for t in read(folder / "kinds").values()]
    """,
    "tensorflow": """
        import numpy as np
        imaginary = difference(np.array([1 + 2j, 1]), np.ones(2))
        unsigned = difference(np.uint8([1]), np.uint8([3]))
    """,
}


def test_what_is_read_and_what_is_refused(compare, framework, tmp_path):
    folders, tensors = tmp_path / "folders", {"a": ("F32", [1]), "b": ("F32", [2])}
    folders.mkdir()
    for name in "unindexed", "short":
        write_shards(folders / name, tensors).unlink()
    write_shards(folders / "gap", tensors)
    for name in "short", "gap":
        (folders / name / "model-00002-of-00002.safetensors").unlink()
    for name, files in ("one", "x"), ("two", "xy"):
        (folders / name).mkdir()
        for file in files:
            write_safetensors(folders / name / f"{file}.safetensors", tensors)
    foreign = {"LFS pointer": "version https://git-lfs", "web page": "<html>", "unknown": "words"}
    for number, text in enumerate(foreign.values()):
        (folders / f"foreign{number}").write_text(text)
    for file, name in ("grouped", "model_weights/a"), ("numbered", "a:0"):
        write_safetensors(folders / file, {name: ("F32", [1])})
    kinds = {"a": ("BOOL", [[True], [False]]), "b": ("U16", [[1, 40000]])}
    write_safetensors(tmp_path / "kinds", kinds)
    program = textwrap.dedent(READING + OWN_READING[framework])
    names = "found", "shortest", "imaginary", "unsigned", "records", "grids", "stand_ins", "sparse"
    program += f"tool.own = {{k: v for k, v in globals().items() if k in {names}}}"
    (tmp_path / "net.py").write_text(MODEL[framework] + program)
    own = SimpleNamespace(**compare().own)

    assert own.found["unindexed"] == own.found["one"] == ["a", "b"]
    assert "1 shards of 2" in own.found["short"] and "2 checkpoints" in own.found["two"]
    assert "00002-of-00002.safetensors is missing" in own.found["gap"]
    assert own.shortest == "a." and own.imaginary.endswith("; values differ by up to 2")
    assert own.unsigned == "values differ by up to 2"  # the subtraction does not wrap around
    for number, reason in enumerate(foreign):
        assert reason in own.found[f"foreign{number}"]
    if framework == "tensorflow":
        assert all("older .h5 layout" in own.found[file] for file in ("grouped", "numbered"))
    else:
        assert own.found["example"] == (7, [2])
        assert own.found["bare"] == own.found["listed"] == own.found["top"] == ["w"]
        assert f"choose among {list('abcde')} with --key" in own.found["many"]
        assert "choose among ['args']" in own.found["namespace"]
        assert own.found["packed"].startswith("fc.packed is not a plain tensor")
        assert own.records == {"args": {"lr": 0.5}, "sizes": {0: 4}}
    if framework == "paddle":
        assert own.found["narrow model"].endswith("bfloat16 in the model")  # with the same values
        assert own.found["kinds"] == [
            ([[True], [False]], "paddle.bool"),
            ([[1, 40000]], "paddle.int64"),
        ]
    if framework == "torch":
        assert own.found["extra state"] == ["w"] and "holds a whole model" in own.found["whole"]
        assert own.grids == [[[0, 1], [2, 3]]] * 7 and own.sparse == ""
        assert own.stand_ins == [
            "torch.device('cpu')",
            "torch._utils._flatten_dense_tensors",
            "torch.nn.modules.linear.Linear",
        ]
