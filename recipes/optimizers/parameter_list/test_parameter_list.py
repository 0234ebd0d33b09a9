import re

import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        "ValueError: .*empty parameter list",
        "TypeError: .*should be an iterable",
        "ValueError: .*non-leaf",
    ],
    "tensorflow": ["ValueError: not enough values", "AttributeError: .*_unique_id"],
    "paddle": [
        "IndexError: list index",
        "TypeError: .*should be an iterable",
        "AttributeError: .*should not be None",
    ],
}


def test_each_mistake_raises(run, framework):
    for error in ERRORS[framework]:
        assert re.search(error, run.printed)


@pytest.mark.only("torch")
def test_a_parameter_that_is_wrapped_last_is_updated(run):
    assert_same(run.scale, [0.9] * 3, dtype="float64")
    assert_same(run.mistake, [[1] * 3], dtype="float64")  # the same values, wrapped first
    assert sum(p.size for p in run.parameters) == run.count == 3 * 2 + 2


@pytest.mark.only("tensorflow", "paddle")
def test_the_models_own_parameters_are_updated(run):
    assert_same(run.moved, [-0.1, -0.1], dtype="float32")


@pytest.mark.only("paddle")
def test_a_copy_leaves_the_model_as_it_was(run):
    assert_same(run.unmoved, [0, 0], dtype="float32")
    _, weight, _, [copy] = run.mistakes
    assert (weight.shape, copy.shape, copy.dtype) == ((3, 2), (2,), "float64")


@pytest.mark.only("torch", "paddle")
def test_a_list_of_layers_must_be_the_frameworks_own(pasted, framework):
    base, holder = ("Module", "ModuleList") if framework == "torch" else ("Layer", "LayerList")
    run = pasted(f"""
        counts = []
        for holder in list, nn.{holder}:
            owner = nn.{base}()
            owner.blocks = holder([nn.Linear(2, 2)])
            counts.append(len(list(owner.parameters())))
    """)
    assert run.counts == [0, 2]


@pytest.mark.only("tensorflow")
def test_the_first_call_makes_the_variables_and_a_cast_makes_a_tensor(run):
    unbuilt, [cast] = run.mistakes
    assert unbuilt == [] and run.x.shape == (1, 3)
    assert [variable.shape for variable in run.variables] == [(3, 2), (2,)]
    assert_same(cast, [1, 2], dtype="float64")
