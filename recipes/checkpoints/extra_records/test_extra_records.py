import pytest


def test_plain_records_come_back(run):
    args = {"lr": 0.5, "augment": True}
    assert run.loaded == {"accuracy": 0.75, "mean": [0.25, 0.5], "data": "corpus", "args": args}


@pytest.mark.only("torch")
def test_each_record_alone_breaks_the_default_load(run):
    assert run.refused == ["accuracy", "mean", "data", "args"]
    assert "UnpicklingError: Weights only load failed" in run.printed
    assert "args: UnpicklingError: Unsupported global: GLOBAL argparse.Namespace" in run.printed


@pytest.mark.only("tensorflow")
def test_a_checkpoint_takes_only_variables(run):
    assert "ValueError: `Checkpoint` was expecting accuracy to be a trackable" in run.printed


@pytest.mark.only("paddle")
def test_any_object_comes_back(run):
    assert (run.kinds["accuracy"], run.kinds["args"]) == ("float64", "Namespace")
