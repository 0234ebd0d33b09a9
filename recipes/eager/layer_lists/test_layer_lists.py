import pytest


@pytest.mark.only("torch", "paddle", "fluid")
def test_a_list_hides_what_the_container_shows(run):
    head = ["head.weight", "head.bias"]
    hidden = [f"hidden.{i}.{kind}" for i in range(run.depth) for kind in ("weight", "bias")]
    assert run.in_a_list == head
    assert run.in_a_container == hidden + head


@pytest.mark.only("tensorflow")
def test_keras_tracks_a_list(run, rerun):
    assert run.in_a_list == [[2, 2], [2]] * run.depth + [[2, 1], [1]]
    assert len(rerun(depth=1).in_a_list) == 4


@pytest.mark.only("fluid")
def test_add_sublayer_registers_them(run):
    assert run.registered == 8


@pytest.mark.only("torch")
def test_to_misses_the_list(run):
    assert run.dtypes == ["float32", "float64"]


@pytest.mark.only("torch", "paddle")
def test_the_list_is_not_saved(run):
    assert run.saved == ["head.weight", "head.bias"]


@pytest.mark.only("torch", "paddle")
def test_a_model_of_nothing_but_a_list_has_no_parameters(run, framework):
    words = {
        "torch": "ValueError: optimizer got an empty parameter list",
        "paddle": "IndexError: list index out of range",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_model_runs_all_the_same(run):
    assert "the model with a list runs: [1, 1]" in run.printed
