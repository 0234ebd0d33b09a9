import base64
import json
import pickle
import zipfile
import zlib

import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same

SUFFIX = {"torch": ".pt", "tensorflow": ".weights.h5", "paddle": ".pdparams"}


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


def contents(path):
    """The dtype, shape and bytes of each tensor in a safetensors file."""
    raw = path.read_bytes()
    start = 8 + int.from_bytes(raw[:8], "little")
    header, data = json.loads(raw[8:start]), raw[start:]
    header.pop("__metadata__", None)
    return {k: (v["dtype"], v["shape"], data[slice(*v["data_offsets"])]) for k, v in header.items()}


class Trap:
    """Unpickling it creates a file."""

    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return open, (str(self.marker), "w")


def refusal(rerun, *arguments):
    with pytest.raises(ScriptExited) as caught:
        rerun(*arguments)
    assert "\n" not in caught.value.message
    return caught.value.message


def test_weights_are_averaged_and_the_counter_is_the_last(run):
    assert_same(run.weight, np.mean([1 - (-0.9) ** step for step in range(1, 5)]))
    assert run.steps == 4
    for step in range(1, 5):
        assert f"weight {1 - (-0.9) ** step:.2f}, steps {step}" in run.printed
    assert "wrote 2 tensors from 4 files" in run.printed


def test_half_precision_neither_overflows_nor_rounds(rerun, framework, tmp_path):
    def write(name, half, brain, count):
        tensors = {"module.a": ("F16", [half]), "module.b": ("BF16", [brain]), "n": ("I64", count)}
        return write_safetensors(tmp_path / f"{name}.safetensors", tensors)

    # In their own dtypes, the first sum is infinite and the second stays at 256.
    paths = [write(0, 60000, 256, 10), write(1, 60000, 1, 20), write(2, 30000, 1, 30)]
    native, result = tmp_path / f"mean{SUFFIX[framework]}", tmp_path / "mean.safetensors"
    rerun(*paths, "--output", native)
    rerun(native, "--output", result)
    assert contents(result) == contents(write("expected", 50000, 86, 30))


@pytest.mark.network
def test_a_pretrained_resnet_is_its_own_average(rerun, pretrained, tmp_path):
    path = pretrained("timm/resnet18.a1_in1k", "model.safetensors")
    rerun(path, path, "--output", tmp_path / "mean.safetensors")
    same = contents(tmp_path / "mean.safetensors") == contents(path)
    assert same


def test_an_input_is_never_overwritten(rerun, tmp_path):
    paths = [write_safetensors(tmp_path / f"{n}.safetensors", {"a": ("F32", [n])}) for n in (1, 2)]
    before = paths[0].read_bytes()
    (tmp_path / "link.safetensors").symlink_to(paths[0])
    for output in f"../{tmp_path.name}/1.safetensors", "link.safetensors":
        assert refusal(rerun, *paths, "--output", tmp_path / output).endswith("File exists")
    assert paths[0].read_bytes() == before


def test_files_of_different_models_are_refused(rerun, tmp_path):
    one = write_safetensors(tmp_path / "1.safetensors", {"a": ("F32", [1])})
    two = write_safetensors(tmp_path / "2.safetensors", {"a": ("F32", [1, 2])})
    output = tmp_path / "mean.safetensors"
    message = refusal(rerun, one, two, "--output", output)
    assert message == f"{two} and {one} differ in the name, shape or dtype of a"
    assert not output.exists()


def test_a_missing_empty_truncated_or_hostile_file(rerun, framework, tmp_path):
    path, marker = tmp_path / f"x{SUFFIX[framework]}", tmp_path / "marker"
    arguments = path, "--output", tmp_path / "mean.safetensors"
    assert "FileNotFoundError" in refusal(rerun, *arguments)
    rerun("--output", path)
    for content in path.read_bytes()[:-30], b"", pickle.dumps(Trap(marker), protocol=2):
        path.write_bytes(content)
        message = refusal(rerun, *arguments)
        assert message.startswith(f"cannot read {path}: ")
        assert message.endswith("the file is empty") == (not content)
    assert not marker.exists()


@pytest.mark.only("torch", "paddle")
def test_a_key_that_holds_no_weights_is_refused(rerun):
    assert refusal(rerun, "--key", "optimizer").startswith("no weights in")


def test_the_output_must_be_named_and_the_input_hold_weights(rerun, tmp_path):
    path = write_safetensors(tmp_path / "none.safetensors", {})
    assert refusal(rerun, path) == "name the new file with --output"
    assert refusal(rerun, path, "--output", tmp_path / "mean.safetensors").startswith("no weights")


@pytest.mark.only("tensorflow")
def test_a_keras_archive_is_read_and_other_formats_are_refused(rerun, tmp_path):
    weights, path = tmp_path / "model.weights.h5", tmp_path / "model.keras"
    mean = rerun("--output", weights).averaged
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(weights, weights.name)
    assert rerun(path, "--output", tmp_path / "mean.safetensors").averaged == mean
    assert "must end in" in refusal(rerun, path, "--output", tmp_path / "mean.keras")
    legacy = weights.rename(tmp_path / "model.h5")
    assert "not a .keras" in refusal(rerun, legacy, "--output", weights)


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
    assert refusal(rerun, path, "--output", tmp_path / "mean.safetensors").endswith(
        "a refers to another file"
    )
