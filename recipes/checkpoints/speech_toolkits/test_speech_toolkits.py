import json
import pickle
import zipfile

import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same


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


def test_every_layout_gives_the_trained_weights(run):
    assert len(run.loaded) == 6
    for state in run.loaded:
        for name, tensor in run.expected.items():
            assert_same(state[name], tensor, rtol=0)


def test_resuming_skips_a_scheduler_that_is_none(run):
    assert run.rate == 0.002
    assert run.printed.endswith("schedulers [None]")


def test_files_given_by_path(rerun, tmp_path):
    rerun("--keep", tmp_path)
    (folder,) = tmp_path.iterdir()
    snapshot = rerun(folder / "espnet/snapshot.ep.1")
    assert (snapshot.toolkit, snapshot.config) == ("ESPnet", [80, 3, {"adim": 8}])
    assert list(snapshot.rest) == ["trainer", "optimizer"]
    assert snapshot.rest["trainer"] == {"epoch": 1}
    assert rerun(folder / "wenet/epoch_1.pt").rest == {"epoch": 1, "lr": 0.002}

    path = folder / "funasr/model.pt"
    assert rerun(path).rest["epoch"] == 1
    path.write_bytes(path.read_bytes()[:-30])
    assert refusal(rerun, path).startswith(f"cannot read {path}: ")
    (folder / "espnet/model.json").write_text("[80,")
    assert "model.json: JSONDecodeError" in refusal(rerun, folder / "espnet/snapshot.ep.1")


def test_prefixed_half_precision_weights(rerun, tmp_path):
    tensors = {"module.encoder.weight": ("BF16", [1]), "module.ctc.weight": ("F16", [2])}
    run = rerun(write_safetensors(tmp_path / "model.safetensors", tensors))
    assert "modules: ['ctc', 'encoder']" in run.printed


@pytest.mark.network
def test_a_pretrained_model_of_no_toolkit(rerun, pretrained):
    run = rerun(pretrained("timm/resnet18.a1_in1k", "model.safetensors"))
    assert "no configuration; 122 tensors" in run.printed


def test_a_missing_empty_or_foreign_file(rerun, tmp_path):
    path = tmp_path / "final.pt"
    assert "no such file" in refusal(rerun, path)
    path.touch()
    assert "the file is empty" in refusal(rerun, path)
    path.write_text("<html>Not found</html>")
    assert "web page" in refusal(rerun, path)


def test_code_in_a_checkpoint_or_its_configuration_is_not_run(rerun, tmp_path):
    marker = tmp_path / "marker"
    write_archive(tmp_path / "final.pt", Trap(marker))
    assert refusal(rerun, tmp_path / "final.pt").startswith("no weights")
    (tmp_path / "train.yaml").write_text(f"x: !!python/object/apply:io.open ['{marker}', w]")
    run = rerun(write_safetensors(tmp_path / "final.safetensors", {"a": ("F32", [1])}))
    assert run.config == {"x": None}
    assert not marker.exists()


def test_the_last_example_comes_back_whole(run):
    assert run.expected["encoder.weight"].shape == (8, 80)
    assert run.printed.count("4 tensors") == run.printed.count("<All keys matched") == 6
    assert run.printed.count("configured by") == 6
    assert "train.yaml; 4 tensors; also ['epoch', 'lr']" in run.printed
    assert "resumed after epoch 1 " in run.printed
    assert run.rest["reporter"]["stats"][1]["train"]["loss"] == 2.5
    assert "Warning" not in run.printed


def test_a_file_without_tensors_is_refused(rerun, tmp_path):
    for content in {"model": {"width": 8}}, {}:
        write_archive(tmp_path / "final.pt", content)
        assert refusal(rerun, tmp_path / "final.pt").startswith("no weights in")


def test_espnet2_and_funasr_share_the_name_of_a_configuration(run, pasted, tmp_path):
    assert "valid.acc.ave.pth: ESPnet2," in run.printed
    assert "model.pt: FunASR," in run.printed and "checkpoint.pb: FunASR," in run.printed
    (tmp_path / "config.yaml").write_text("input_size: 80")
    program = """
        import argparse, sys
        found = []
        for name in "3epoch.pth", "model.pt.avg10", "weights.bin":
            path = Path(sys.argv[1], name)
            torch.save({"model": {"ctc.bias": torch.ones(2)}, "args": argparse.Namespace(adim=8)}, path)
            toolkit, config, weights, rest = open_checkpoint(path)
            found.append(toolkit)
    """
    own = pasted(program, tmp_path)
    assert own.found == ["ESPnet2", "FunASR", "ESPnet2 or FunASR"]
    assert own.rest == {"args": {"adim": 8}} and own.config == {"input_size": 80}


def test_both_formats_and_what_stands_in_for_other_classes(pasted, tmp_path):
    program = """
        import argparse, collections, sys
        path = Path(sys.argv[1])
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
    """
    run = pasted(program, tmp_path / "x.pt")
    assert run.grids == [[[0, 1], [2, 3]]] * 7
    assert run.records == {"args": {"lr": 0.5}, "sizes": {0: 4}}
    assert run.stand_ins == [
        "torch.device('cpu')",
        "torch._utils._flatten_dense_tensors",
        "torch.nn.modules.linear.Linear",
    ]


def test_the_examples_are_removed_and_only_wenet_reads_a_file_of_the_same_name(pasted):
    program = """
        left, training = Path(folder).exists(), model.training
        duration = repr(rest["reporter"]["stats"][1]["train"]["time"])
        with tempfile.TemporaryDirectory() as folder:
            write_examples(Path(folder), trained)
            Path(folder, "wenet/epoch_1.yaml").rename(Path(folder, "espnet2/valid.acc.ave.yaml"))
            names = "wenet/epoch_1.pt", "espnet2/valid.acc.ave.pth"
            extras = [open_checkpoint(Path(folder, name))[3] for name in names]
    """
    run = pasted(program, whole=True)
    assert not run.left and not run.training
    assert run.duration == "datetime.timedelta(0, 3600, 0)"  # a stand-in for the hour
    assert run.extras == [{}, {}]
