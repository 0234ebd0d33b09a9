import numpy as np
import pytest

from danfang.checks import assert_same


def test_every_accepted_name_restores_the_model(run, framework):
    assert len(run.outputs) == {"tensorflow": 5, "torch": 3, "paddle": 1}[framework]
    for output in run.outputs.values():
        assert_same(output, np.matmul(run.rows, run.weight), dtype="float32")


@pytest.mark.only("tensorflow")
def test_each_habit_of_keras_2_is_refused(run):
    assert "ValueError: Invalid filepath extension for saving" in run.printed
    assert "ValueError: The `save_format` argument is deprecated" in run.printed
    assert "ValueError: The filename must end in `.weights.h5`" in run.printed
    assert "ValueError: The filepath provided must end in `.keras`" in run.printed
    assert "ValueError: When using `save_weights_only=True`" in run.printed
    assert run.printed.count("ValueError: File format not supported") == 2
    assert "TypeError: Could not locate function 'my_loss'" in run.printed
    assert "ValueError: Could not interpret loss identifier: my_loss" in run.printed


@pytest.mark.only("torch")
def test_only_the_folder_matters(run):
    assert run.printed.count("a zip archive: True") == 3
    assert "RuntimeError: Parent directory" in run.printed
    assert "IsADirectoryError" in run.printed


@pytest.mark.only("paddle")
def test_the_program_is_json_and_is_loaded_by_prefix(run):
    assert "files: ['model.json', 'model.pdiparams']" in run.printed
    assert "RuntimeError: (NotFound) Cannot open file" in run.printed
    assert "to load model not exists" in run.printed
    assert "parse error" in run.printed
    assert "inference reads: model.json" in run.printed
