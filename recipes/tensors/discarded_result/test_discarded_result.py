import pytest

from danfang.checks import ScriptFailed, assert_same


def test_the_tensor_changes_only_when_the_result_is_assigned(run):
    assert run.unchanged == run.values
    assert_same(run.x, [0, 0.5, 1], dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_an_underscore_works_in_place(run):
    assert_same(run.in_place, [0, 0.5, 1], dtype="float32")


@pytest.mark.only("tensorflow")
def test_a_dataset_is_not_batched_in_place(run, pasted):
    assert run.lengths == [6, 2]
    assert_same(pasted("batches = list(dataset)").batches, [[0, 1, 2], [3, 4, 5]])


def test_a_call_whose_result_is_thrown_away_still_runs(rerun):
    with pytest.raises(ScriptFailed, match="shape"):
        rerun(values=[1.0, 2.0])  # two values do not fill three rows
    with pytest.raises(ScriptFailed, match=r"(?i)complex"):
        rerun(values=[1j, 2j])  # these have no order, so the clip fails before the reshape can
