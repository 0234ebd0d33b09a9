import base64
import json
import pickle
import re
import zipfile
import zlib

import numpy as np
import pytest

from danfang.checks import ScriptExited

SUFFIX = {"torch": ".pt", "tensorflow": ".keras", "paddle": ".pdparams"}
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
        array = np.array(values, {"F16": "<f2", "I64": "<i8"}.get(dtype, "<f4"))
        raw = ((array.view("<u4") >> 16).astype("<u2") if dtype == "BF16" else array).tobytes()
        offsets = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": dtype, "shape": array.shape, "data_offsets": offsets}
        data += raw
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return path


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
    assert "FileNotFoundError" in refusal(compare, path)
    path.touch()
    assert refusal(compare, path).endswith("the file is empty")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("notes.txt", "not a checkpoint")
    assert refusal(compare, path).startswith("cannot read")
    path = write_safetensors(tmp_path / "x.safetensors", {"a": ("F32", [1, 2])})
    path.write_bytes(path.read_bytes()[:-1])
    assert refusal(compare, path).startswith("cannot read")


def test_code_in_a_file_is_not_run(compare, framework, tmp_path):
    path, marker = tmp_path / f"x{SUFFIX[framework]}", tmp_path / "marker"
    path.write_bytes(pickle.dumps(Trap(marker), protocol=2))
    assert refusal(compare, path).startswith("cannot read")
    assert not marker.exists()


def test_the_shapes_and_the_count(run, framework):
    saved, own = ([10, 2], [3, 2]) if framework == "torch" else ([2, 10], [2, 3])
    assert f"shape {saved} in the file, {own} in the model" in run.printed
    assert run.printed.endswith(f"{len(run.names) - 5} of {len(run.names)} tensors are the same")
    assert len(run.names) == (7 if framework == "paddle" else 8)
    assert run.names == sorted(run.names)


def test_only_the_file_has_a_prefix(run, framework):
    notes = re.findall("ignoring the prefix (.*)", run.printed)
    assert notes == ([] if framework == "tensorflow" else ["module. in the file"])


@pytest.mark.only("torch", "paddle")
def test_a_prefix_goes_whole_and_only_if_every_name_has_it(compare, tmp_path):
    path, ones = tmp_path / "x.safetensors", ("F32", [1, 1, 1])
    write_safetensors(path, {"module.module.fc.bias": ones})
    assert compare(path).differences == {"fc.weight": "missing from the file"}
    write_safetensors(path, {"module.fc.bias": ones, "scale": ones})
    assert list(compare(path).differences) == ["fc.bias", "fc.weight", "module.fc.bias", "scale"]


def test_the_models_file_imports_its_neighbours_and_must_have_the_function(compare, tmp_path):
    assert refusal(compare, "--model", tmp_path / "absent.py:build").endswith("names no file")
    (tmp_path / "main.py").write_text("from net import build")
    assert refusal(compare, "--model", tmp_path / "main.py:make").endswith("main.py has no make")


@pytest.mark.only("tensorflow")
def test_an_unbuilt_model_and_an_unknown_format_are_refused(compare, tmp_path):
    (tmp_path / "net.py").write_text("from keras import Sequential as build")
    assert refusal(compare).startswith("the model has no weights yet")
    assert "not a .keras" in refusal(compare, tmp_path / "net.py")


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
