import base64
import json
import pickle
import re
import zipfile
import zlib

import numpy as np
import pytest

from danfang.checks import ScriptExited

SUFFIX = {"torch": ".pt", "tensorflow": ".keras", "paddle": ".pdparams", "tf1": ".index"}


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
    assert re.search(r"2 tensors, 8 values\nmodel/module.fc.bias = .*1\.5.*-2\.", run.printed, re.S)


@pytest.mark.only("tensorflow", "tf1")
def test_inspect_checkpoint_finds_nothing_in_the_index_file(run):
    assert re.search(r"\.index file:\s*# Total number of params: 0\n", run.printed)
    assert re.fullmatch(r"\[2\] \w+ first=1.5", rows(run)["fc/bias"])


@pytest.mark.only("tf1")
def test_only_the_meta_file_holds_the_structure(run):
    values, graph = run.printed.split("in the .meta file:")
    assert "params: 8" in values
    assert "['Placeholder', 'MatMul', 'AddV2', 'Relu']" in graph and "Relu" not in values


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_a_file_given_by_path_whole_and_then_truncated(rerun, framework, tmp_path):
    rerun("--keep", tmp_path)
    (path,) = tmp_path.glob(f"*/example{SUFFIX[framework]}")
    run = rerun(path)
    assert run.printed.count("first=0.5") == run.printed.count("first=1.5") == 1
    assert run.printed.endswith("2 tensors, 8 values")
    path.write_bytes(path.read_bytes()[:-30])
    assert refusal(rerun, path).startswith(f"cannot read {path}: ")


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
    (tmp_path / "x.ckpt").write_bytes(pickle.dumps(state, protocol=4))
    assert rerun(tmp_path / "x.ckpt").printed.endswith("1 tensors, 2 values")


@pytest.mark.network
def test_a_pretrained_resnet(rerun, pretrained):
    run = rerun(pretrained("timm/resnet18.a1_in1k", "model.safetensors"))
    assert rows(run)["conv1.weight"].startswith("[64, 3, 7, 7] float32")
    # Parameters, running statistics and counters.
    assert run.printed.endswith(f"122 tensors, {11_689_512 + 9_600 + 20:,} values")


def test_a_missing_empty_or_foreign_file(rerun, framework, tmp_path):
    path = tmp_path / f"x{SUFFIX[framework]}"
    assert "FileNotFoundError" in refusal(rerun, path)
    path.touch()
    assert refusal(rerun, path).endswith("the file is empty")
    path.write_text("<html>Not found</html>")
    assert refusal(rerun, path).startswith("cannot read")


def test_code_in_a_file_is_not_run(rerun, framework, tmp_path):
    path, marker = tmp_path / f"x{SUFFIX[framework]}", tmp_path / "marker"
    path.write_bytes(pickle.dumps(Trap(marker), protocol=2))
    message = refusal(rerun, path)
    if framework == "torch":  # 2.16 refuses a bare pickle unread
        write_archive(path, Trap(marker))
        message = refusal(rerun, path)
    assert not marker.exists()
    assert framework == "tensorflow" or message.endswith("open, which is not allowed")


@pytest.mark.only("tensorflow", "tf1")
def test_the_example_is_listed_whole(run, framework):
    assert re.search(r"^fc/(weight|_?kernel) +\[3, 2\] \w+ first=0.5$", run.printed, re.M)
    assert framework == "tf1" or rows(run)["epoch"] == "[] int32 first=7"
    assert re.search(r"\nfc/bias = \[ ?1\.5 +-2\.? ?\]$", run.printed)


def test_an_empty_tensor_has_no_first_value(rerun, framework, tmp_path):
    path = write_safetensors(
        tmp_path / "x.safetensors", {"empty": ("F32", []), "b": ("F32", [4, 5])}
    )
    if framework == "paddle":  # its safetensors reader refuses an empty tensor
        path = tmp_path / "x.pdparams"
        path.write_bytes(pickle.dumps({"empty": np.float32([]), "b": np.float32([4, 5])}, 4))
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
