import re

import pytest

from danfang.checks import assert_same


def test_the_model_comes_back_when_its_class_is_there(run):
    assert_same(run.predicted, run.expected, rtol=0)


def test_the_class_must_exist(run, framework):
    keras = framework == "tensorflow"
    words = (
        "TypeError: (Could not locate|Cannot deserialize) .*Double" if keras else "AttributeError: "
    )
    assert re.search(words, run.printed)


@pytest.mark.only("torch")
def test_the_default_load_refuses_a_model_and_names_its_classes(run):
    assert "UnpicklingError: Weights only load failed" in run.printed
    assert "Unsupported global: GLOBAL __main__.Net" in run.printed
    assert "['__main__.Net', 'torch.nn.modules.linear.Linear']" in run.printed
    assert "the default load refuses the stranger's file" in run.printed


@pytest.mark.only("paddle")
def test_a_layer_cannot_be_saved(run):
    assert "ValueError: paddle do not support saving" in run.printed


@pytest.mark.only("torch", "paddle")
def test_an_unrestricted_load_runs_the_files_code(run):
    assert run.printed.endswith(":\nthe file ran its own code")
    assert run.printed.count("ran its own code") == 1


@pytest.mark.only("tensorflow")
def test_a_lambda_is_refused(run):
    assert re.search("ValueError: Requested the deserialization of a `?Lambda", run.printed)


def test_one_sample_goes_in_and_two_values_come_out(run):
    assert_same(run.x, [[1, 1, 1]], dtype="float32")
    assert run.predicted.shape == (1, 2)


@pytest.mark.only("tensorflow")
def test_an_h5_file_needs_the_class_too(run):
    assert "ValueError: Unknown layer: 'Double'" in run.printed
    assert_same(run.from_h5, run.expected, rtol=0)


@pytest.mark.only("torch", "paddle")
def test_the_weights_alone_need_no_permission(run):
    assert_same(run.from_weights, run.expected, rtol=0)


@pytest.mark.only("tensorflow")
def test_a_registered_class_and_a_trusted_lambda_load(pasted):
    run = pasted("""
        keras.saving.register_keras_serializable()(Double)
        dense = model.layers[0](x)
        with tempfile.TemporaryDirectory() as folder:
            model.save(f"{folder}/model.keras")
            registered = keras.saving.load_model(f"{folder}/model.keras")(x)
            stranger.save(f"{folder}/own.keras")
            trusted = keras.saving.load_model(f"{folder}/own.keras", safe_mode=False)
        doubled, others = trusted(x), trusted(tf.constant([[3.0, -4.0, 5.0]]))
        takes = list(trusted.input_shape)
    """)
    assert_same(run.registered, run.expected, rtol=0)
    assert_same(run.registered, 2 * run.dense)
    assert_same(run.doubled, 2 * run.x)
    assert_same(run.others, [[6, -8, 10]], dtype="float32")
    assert run.takes == [None, 3]
