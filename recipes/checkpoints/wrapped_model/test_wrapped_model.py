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


@pytest.mark.only("torch")
def test_a_compiled_submodule_and_a_layer_that_is_called_module(pasted):
    run = pasted("""
        from torch import nn
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = nn.ModuleDict({"module": nn.Linear(2, 2), "head": nn.Linear(2, 2)}).to(device)
        expected = list(model.state_dict())
        model["head"] = torch.compile(model["head"])
        wrappers = model, nn.DataParallel(model), nn.DataParallel(torch.compile(model))
        keys = [list(unwrap(wrapper.state_dict())) for wrapper in wrappers]
    """)
    assert run.keys == [run.expected] * 3


@pytest.mark.only("tensorflow")
def test_the_wrapper_only_rescales_pixels(pasted):
    run = pasted(
        "wrapped, plain = wrap(restored)(tf.fill([1, 2], 255.0)), mirrored(tf.ones([1, 2]))"
    )
    assert_same(run.wrapped, run.plain, atol=1e-5)


@pytest.mark.only("torch")
def test_the_model_is_compiled_in_place_and_the_process_group_is_closed(pasted):
    code = "compiled, grouped = bool(in_place._compiled_call_impl), distributed.is_initialized()"
    run = pasted(code, whole=True)
    assert run.compiled and not run.grouped
