import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_only_the_weight_is_trainable(run, framework):
    weight, *others = {
        "torch": ["layer.weight", "step"],
        "tensorflow": ["layer/weight:0", "step:0"],
        "paddle": ["layer.weight", "layer.weight_velocity_0", "learning_rate_0"],
        "tf1": ["layer/weight:0", "step:0", "layer/weight/Momentum:0"],
    }[framework]
    assert run.trainable == [weight]
    assert set(run.everything) == {weight, *others}


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_the_name_leads_to_the_value(run):
    assert_same(run.found, run.values, dtype="float32")


@pytest.mark.only("tf1")
def test_collections_and_tensor_names(run):
    assert run.in_layer == ["layer/weight:0", "layer/weight/Momentum:0"]
    assert "collection keys: ['train_op', 'trainable_variables', 'variables']" in run.printed
    assert "all_variables is the same list: True" in run.printed
    assert "refers to an Operation, not a Tensor" in run.printed


@pytest.mark.only("tensorflow")
def test_the_collections_are_empty_in_eager_mode(run):
    assert run.collections == [[], []]
    assert "has no attribute 'all_variables'" in run.printed


@pytest.mark.only("torch", "tensorflow")
def test_the_step_is_an_integer_that_starts_at_zero(run, framework):
    step = run.step if framework == "torch" else run.by_name["step:0"]
    assert (step.item(), step.dtype.kind) == (0, "i")
