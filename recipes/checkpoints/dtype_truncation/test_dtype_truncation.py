import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow")
def test_a_fresh_integer_truncates_towards_zero(run, rerun):
    assert_same(run.truncated, 0, dtype="int64")
    assert_same(rerun(value=-2.7).truncated, -2, dtype="int64")


def test_a_float_keeps_the_value(run):
    assert_same(run.fixed, 0.6, dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_the_trained_model_hides_the_mistake(run):
    assert_same(run.state["threshold"], 0.6, dtype="float32")
    assert_same(run.reloaded, 0.6, dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_the_buffer_is_declared_as_an_integer_zero(pasted):
    run = pasted("declared = trained.threshold", before="trained.threshold = ")
    assert_same(run.declared, 0, dtype="int64")


@pytest.mark.only("torch", "paddle")
@pytest.mark.parametrize("model", ["trained", "floating"])
def test_a_float_buffer_is_zero_until_the_file_is_loaded(pasted, framework, model):
    load = "load_state_dict" if framework == "torch" else "set_state_dict"
    run = pasted(f"unloaded = {model}.threshold", before=f"{model}.{load}")
    assert_same(run.unloaded, 0, dtype="float32")


@pytest.mark.only("torch")
def test_the_file_is_whole_and_assign_takes_its_dtype(run):
    assert "<All keys matched successfully>" in run.printed
    assert_same(run.stored, 0.6, dtype="float32")
    assert_same(run.assigned, 0.6, dtype="float32")


@pytest.mark.only("tensorflow")
def test_assign_truncates_and_a_checkpoint_raises(run, rerun):
    assert "assigned to an integer: -2 (int64)" in rerun(value=-2.7).printed
    assert "assigned to an integer: 0 (int64)" in run.printed
    assert "expected dtype int64 does not equal original dtype float" in run.printed


@pytest.mark.only("paddle")
def test_a_wrong_dtype_raises_and_a_wrong_shape_only_warns(run):
    assert "need tensor with dtype paddle.int64" in run.printed
    assert "UserWarning: Skip loading for threshold" in run.printed
    assert_same(run.skipped, [0, 0], dtype="float32")
    assert run.missing == ["threshold"]


@pytest.mark.only("tensorflow")
def test_the_threshold_is_saved_but_not_trained(pasted):
    run = pasted("counts = len(trained.weights), len(trained.trainable_weights)")
    assert run.counts == (1, 0)
