import re

import pytest

from danfang.checks import assert_same


def test_rebinding_a_name_leaves_the_layer_alone(run):
    assert "after =, the layer has [0. 0. 0.]" in run.printed


def test_writing_in_place_reaches_the_layer(run):
    assert "the layer has [0.6 1.5 2.5]" in run.printed
    assert "same object: True" in run.printed


def test_the_target_keeps_its_dtype_and_only_torch_casts_unasked(run, framework):
    assert_same(run.counts, [0, 1, 2], dtype="int64")
    assert bool(re.search(r"Error: .*dtype", run.printed)) == (framework != "torch")


@pytest.mark.only("torch", "paddle")
def test_the_address_stays(run):
    assert "same address: True" in run.printed


@pytest.mark.only("torch")
def test_a_slice_shares_the_storage(run):
    assert "same data_ptr: False" in run.printed
    assert "same storage: True" in run.printed
    assert "by the old spelling: True" in run.printed
    assert_same(run.tail, run.values[1:], dtype="float32")
    assert "TypedStorage is deprecated" in run.printed


@pytest.mark.only("paddle")
def test_paddles_copy_takes_the_shape_of_the_source(run, pasted):
    assert_same(pasted("pass", before="shrunk.copy_(").shrunk, [0, 0, 0], dtype="float32")
    assert_same(run.shrunk, [7], dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_inputs_get_tensorflows_default_dtypes(run):
    assert_same(run.new, run.values, dtype="float32")


@pytest.mark.only("tensorflow")
def test_a_keras_weight_casts_what_it_is_given(pasted):
    run = pasted("""
        bias.assign(tf.constant([1, 2, 3]))
        cast, weight = bias.numpy(), layer.kernel.numpy()
        """)
    assert_same(run.cast, [1, 2, 3], dtype="float32")
    assert run.weight.shape == (2, 3)  # a bias for each of the three outputs


@pytest.mark.only("torch")
def test_torchs_copy_broadcasts(pasted):
    run = pasted("""
        filled = torch.zeros(2, 3, device=device).copy_(new)
        weight = layer.weight.detach().T.copy_(new)
        """)
    assert_same(run.filled, [run.values] * 2, dtype="float32")
    assert_same(run.weight, run.filled)  # also through a view of a weight


@pytest.mark.only("paddle")
def test_set_value_checks_the_shape(pasted):
    run = pasted("""
        try:
            bias.set_value(new[:1])
        except AssertionError as error:
            print(error)
        layer.weight.set_value(paddle.stack([new, new]))
        weight = layer.weight
        """)
    assert "Variable Shape not match" in run.printed
    assert_same(run.weight, [run.values] * 2, dtype="float32")
