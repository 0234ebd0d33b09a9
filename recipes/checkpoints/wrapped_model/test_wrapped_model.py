import pytest

from danfang.checks import assert_same


def test_the_weights_reach_the_plain_model(run):
    assert_same(run.weight, run.source, rtol=0)


def test_the_wrappers_file_does_not_load_as_it_is(run, framework):
    words = {
        "torch": 'Missing key(s) in state_dict: "submodule.weight"',
        "tensorflow": "expected 2 variables, but received 0",
        "paddle": "(['submodule.weight'], ['module.submodule.weight'])",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_prefix_of_each_wrapper(run, framework):
    prefixes = [key.removesuffix("submodule.weight") for (key,) in run.states.values()]
    expected = {
        "torch": ["module.", "module.", "_orig_mod.", "_orig_mod.module.", "", ""],
        "paddle": ["", "_layers.", "", "module."],
    }
    assert prefixes == expected[framework]


@pytest.mark.only("torch")
def test_strict_false_loads_nothing(run):
    assert run.loaded_loosely is False


def test_the_last_load_is_complete(run, framework):
    words = {"torch": "<All keys matched successfully>", "tensorflow": "True", "paddle": "([], [])"}
    assert run.printed.endswith(words[framework])
    assert run.weight.shape == (2, 2)


@pytest.mark.only("torch", "paddle")
def test_a_wrapper_renames_the_weight_and_keeps_its_values(run):
    for wrapper, state in run.states.items():
        if wrapper not in ("model.compile()", "to_static"):  # these two have a model of their own
            assert_same(*state.values(), run.source, rtol=0)


@pytest.mark.only("paddle")
def test_the_converted_model_really_is_converted(run):
    assert "StaticFunction\n" in run.printed
