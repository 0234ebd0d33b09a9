import pytest

from danfang.checks import assert_same


def test_the_alias_follows_the_step_and_the_snapshot_does_not(rerun, framework):
    run = rerun(learning_rate=0.25)
    key = 0 if framework == "tensorflow" else "weight"
    assert_same(run.alias[key].ravel(), [0.75, 0.75], dtype="float32")
    assert_same(run.snapshot[key].ravel(), [1, 1], dtype="float32")


def test_the_snapshot_outlives_the_model(run):
    assert "model" not in run
    assert len(run.snapshot) == 1
    assert "Warning" not in run.printed  # as Paddle gives for a weight that it cannot load
    assert_same(run.restored.ravel(), [1, 1], dtype="float32")


@pytest.mark.only("torch")
def test_numpy_aliases_a_cpu_parameter(run, device):
    assert_same(run.array, [[0.5, 0.5]] if device == "cpu" else [[1, 1]], dtype="float32")


@pytest.mark.only("paddle")
def test_detach_aliases_but_numpy_copies(run):
    assert_same(run.detached, [[0.5], [0.5]], dtype="float32")
    assert_same(run.array, [[1], [1]], dtype="float32")


@pytest.mark.only("torch")
def test_deepcopy_needs_a_kept_output_detached(run):
    assert "RuntimeError: Only Tensors created explicitly by the user" in run.printed
    assert_same(run.kept, [[2]], dtype="float32")
