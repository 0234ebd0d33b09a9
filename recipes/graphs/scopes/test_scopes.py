import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_names_and_sharing(run, framework):
    names = {
        "torch": ["left.weight"],
        "tensorflow": ["encoder/w:0"],
        "paddle": ["linear_0.w_0", "encoder.w", "encoder.w"],
        "tf1": {
            "block": ["w:0", "block/v:0", "block/scale:0"],
            "encoder": ["encoder/w:0", "encoder/v:0", "encoder/scale:0"],
        },
    }
    assert run.names == names[framework]
    assert run.shared


@pytest.mark.only("tf1")
def test_reuse_must_match_and_scopes_become_boxes(run):
    assert "Variable encoder/w already exists, disallowed" in run.printed
    assert "Variable decoder/w does not exist" in run.printed
    assert run.boxes == ["block", "encoder", "encoder_1", "w", "x"]


@pytest.mark.only("tensorflow")
def test_eager_mode_ignores_reuse_but_still_groups(run):
    assert run.reused is False
    assert run.boxes == ["left", "right"]


@pytest.mark.only("torch")
def test_a_shared_weight_is_saved_under_both_names(run):
    assert run.saved == {"left.weight": [1, 1], "right.weight": [1, 1]}


@pytest.mark.only("tensorflow")
def test_the_variables_are_separate_though_they_start_alike(run):
    assert_same([run.first, run.second, run.weight], [2, 2, 2], dtype="float32")
    assert "get_variable twice: encoder/w:0 encoder/w:0" in run.printed


@pytest.mark.only("paddle")
def test_the_layers_agree_on_something_other_than_zero(run):
    assert_same(run.from_left, run.from_right)
    assert run.from_left.shape == (1, 1)
    assert run.from_left.item() != 0


@pytest.mark.only("paddle")
def test_three_layers_have_two_parameters(run):
    assert run.shapes == {"linear_0.w_0": [1, 1], "encoder.w": [1, 1]}
