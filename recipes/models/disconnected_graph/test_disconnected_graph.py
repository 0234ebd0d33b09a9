import re

import pytest

from danfang.checks import assert_same


@pytest.mark.only("tensorflow")
def test_each_mistake_is_refused(run):
    assert len(run.refused) == 8 and run.scores.shape == (5, 1)
    assert len(re.findall("is not connected to `inputs`|Graph disconnected", run.printed)) == 2
    assert "got multiple values for argument 'axis'" in run.printed
    assert "A merge layer should be called on a list" in run.printed
    assert 'The name "head" is used 2 times' in run.printed
    for pattern in (
        r"never called:\nValueError: .*(must be KerasTensors|Found: .*Dense)",
        r"models for tensors:\n.*(Only input tensors .*name=left|'NoneType' has no len)",
        r"in a Sequential:\n.*(Only instances of `keras.Layer`|instance of class Layer)",
    ):
        assert re.search(pattern, run.printed), pattern


@pytest.mark.only("tensorflow")
def test_the_model_joins_both_branches_as_the_function_does(pasted):
    run = pasted("""
        expected = model.get_layer("head")(layers.concatenate([left(batch[0]), right(batch[1])]))
        width, size = joined.shape[-1], model.count_params()
    """)
    assert_same(run.scores, run.expected)
    assert run.width == 4 + 4
    assert run.size == (3 * 4 + 4) + (2 * 4 + 4) + (8 + 1)


@pytest.mark.only("tensorflow")
def test_two_bases_with_the_same_inner_names_can_be_nested(pasted):
    run = pasted("""
        bases = [keras.Sequential([layers.Dense(2, name="stem")], name=name) for name in "xy"]
        both = keras.Model(a, layers.concatenate([base(a) for base in bases]))(batch[0])
    """)
    assert run.both.shape == (5, 4)


@pytest.mark.only("tensorflow")
def test_the_refused_models_have_the_right_sizes_so_only_their_wiring_is_wrong(pasted):
    run = pasted("""
        from unittest.mock import patch
        with patch.object(keras, "Model") as Model:  # accepts anything, and notes it
            mistakes["an input left out"]()
            [given] = Model.return_value.call_args.args
            mistakes["another Input"]()
            other_width = Model.call_args.args[0][0].shape[-1]
            mistakes["a layer never called"]()
            units = Model.call_args.args[1].units
            mistakes["a name used twice"]()
            output_width = Model.call_args.args[1].shape[-1]
        with patch.object(layers, "Concatenate") as Concatenate:
            mistakes["tensors to the constructor"]()
        [tensors], options = Concatenate.call_args
        joined_width = layers.Concatenate(**options)(tensors).shape[-1]
    """)
    assert run.joined_width == 3 + 2
    assert run.given.shape == (5, 3) and run.other_width == 3
    assert run.units == run.output_width == 1
