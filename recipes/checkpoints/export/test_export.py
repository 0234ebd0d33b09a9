import re
import zipfile

import numpy as np
import pytest

from danfang.checks import ScriptExited, ScriptFailed, assert_same, printed_tensor


def formula(run):
    return np.maximum(np.array(run.batch) @ np.array(run.weight).T, 0)


def test_the_export_runs_without_its_class_or_dropout(run):
    assert "Net" not in run
    assert_same(run.output, formula(run), dtype="float32")


def test_the_model_has_a_weight_and_would_drop_half_in_training(pasted, framework):
    code = {
        "torch": "dropped = model.train().dropout(torch.ones(1000, device=device))",
        "tensorflow": "dropped = model.dropout(tf.ones([1000]), training=True)",
        "paddle": "model.train(); dropped = model.dropout(paddle.ones([1000]))",
    }
    run = pasted(code, before="example = " if framework == "torch" else "with tempfile")
    assert_same(run.model[0], run.weight, dtype="float32")
    assert_same(np.unique(run.dropped), [0, 2], dtype="float32")


@pytest.mark.only("torch")
def test_torchscript_agrees_and_a_fixed_shape_is_enforced(run):
    if run.has_torchscript:
        assert_same(run.scripted, formula(run), dtype="float32")
    else:
        assert "TorchScript: not in this version" in run.printed
    # The error names the batch axis, and the example's size along it.
    assert re.search(r"without dynamic_shapes: .*(size\(\)|shape)\[0\].* 2\b", run.printed)


@pytest.mark.only("tensorflow")
def test_keras_cannot_load_a_savedmodel(run):
    assert "ValueError: File format not supported" in run.printed


@pytest.mark.only("libtorch")
def test_cpp_runs_its_own_module(run):
    assert_same(printed_tensor(run, "output"), [[2, 2, 2], [0, 2, 4], [4, 0, 12]], dtype="float32")


@pytest.mark.only("libtorch")
def test_cpp_runs_what_python_exported(rerun, tmp_path):
    python = rerun(tmp_path / "script.pt", framework="torch")
    cpp = rerun(tmp_path / "script.pt")
    assert_same(printed_tensor(cpp, "output"), formula(python), dtype="float32")


@pytest.mark.only("libtorch")
def test_cpp_names_a_file_that_it_cannot_load(rerun, tmp_path):
    with pytest.raises(ScriptFailed, match="exit status 1") as failure:
        rerun(tmp_path / "absent.pt")
    assert f"cannot load {tmp_path / 'absent.pt'}: " in str(failure.value)


@pytest.mark.only("tensorflow", "paddle")
def test_the_files_are_listed(run, framework):
    assert ("'saved_model.pb'" if framework == "tensorflow" else "'model.pdiparams'") in run.printed


@pytest.mark.only("torch")
def test_a_file_that_exists_is_refused_before_any_work(rerun, tmp_path):
    (tmp_path / "best.pt").write_bytes(b"a month of training")
    (tmp_path / "link.pt").symlink_to(tmp_path / "nowhere.pt")
    for path in tmp_path / "best.pt", tmp_path / "link.pt":
        with pytest.raises(ScriptExited) as refusal:
            rerun(path)
        assert refusal.value.message == f"cannot write {path}: File exists"
        assert refusal.value.printed == ""
    assert (tmp_path / "best.pt").read_bytes() == b"a month of training"
    assert not (tmp_path / "nowhere.pt").exists()


def test_another_batch_size_and_the_example_of_one(pasted, rerun, framework, tmp_path):
    arguments = [tmp_path / "script.pt"] if framework == "torch" else []
    run = rerun(*arguments, batch=[[3.0, -1.0, 0.5]])
    assert_same(run.output, formula(run), dtype="float32")
    if framework == "torch":
        program = """
            try:
                free = ({0: torch.export.Dim("batch")},)
                torch.export.export(nn.Linear(3, 2).to(device), (x[:1],), dynamic_shapes=free)
            except Exception as error:
                refusal = str(error)
            with tempfile.TemporaryDirectory() as folder:
                try:
                    write_new(Path(folder, "unfinished.pt"), "not bytes")
                except TypeError:
                    left = os.listdir(folder)
        """
        own = pasted(program)
        assert "constant (1)" in own.refusal and own.left == []
        assert zipfile.is_zipfile(tmp_path / "script.pt") == run.has_torchscript


@pytest.mark.only("tensorflow")
def test_a_saved_model_is_named_by_its_own_folder(run):
    assert "OSError: SavedModel file does not exist at" in run.printed


@pytest.mark.only("paddle")
def test_paddle_exports_a_layer_whose_input_is_declared(run):
    assert "No valid transformed program" in run.printed
    assert "should be 'Layer' or 'Function'" in run.printed
