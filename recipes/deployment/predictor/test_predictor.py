import numpy as np
import pytest

from danfang.checks import assert_same

PRINTED = {
    "torch": ["without eval, two calls agree: False", "the graph is kept: True"],
    "tensorflow": ["traces: 1", "model.predict agrees: True"],
    "paddle": ["RuntimeError: (NotFound) Cannot open file model.pdmodel"],
}


def test_every_row_is_predicted_in_order_without_dropout(run, framework):
    assert_same(run.output, run.data @ run.kernel + run.bias, atol=1e-5)
    for words in PRINTED[framework]:
        assert words in run.printed
    assert "output: (10, 3) agrees: True" in run.printed


def test_batchnorm_on_strided_images_of_two_sizes(pasted, framework):
    own = {
        "torch": """
        block = nn.Sequential(nn.BatchNorm2d(2), nn.Dropout().eval())
        model = nn.Sequential(nn.Conv2d(3, 2, 1, bias=False), block, nn.Dropout().eval())
        model.to("cuda" if torch.cuda.is_available() else "cpu")
        kernel, predictor = model[0].weight[..., 0, 0], model
        """,
        "tensorflow": """
        import keras
        layers = [keras.layers.Permute([2, 3, 1]), keras.layers.Conv2D(2, 1, use_bias=False)]
        layers += [keras.layers.BatchNormalization(epsilon=1e-5), keras.layers.Permute([3, 1, 2])]
        model = keras.Sequential([keras.Input([3, None, None]), *layers])
        kernel = model.get_weights()[0][0, 0].T
        predictor = make_predictor(model, tf.TensorSpec([None, 3, None, None]))
        """,
        "paddle": """
        import tempfile
        from paddle import nn
        model = nn.Sequential(nn.Conv2D(3, 2, 1, bias_attr=False), nn.BatchNorm2D(2))
        model.eval()
        kernel = model[0].weight.numpy()[..., 0, 0]
        with tempfile.TemporaryDirectory() as folder:
            paddle.jit.save(model, f"{folder}/m", [paddle.static.InputSpec([None, 3, None, None])])
            predictor = load_predictor(f"{folder}/m")
        """,
    }
    end = """
        rng = np.random.default_rng(0)
        sets = [rng.normal(size=(n, h, 4, 3)).astype("float32") for n, h in [(7, 5), (1, 9)]]
        sets = [images[..., ::-1].transpose(0, 3, 1, 2) for images in sets]
        outputs = [predict(predictor, images, 3) for images in sets]
        modes = [getattr(layer, "training", None) for layer in getattr(model, "children", list)()]
    """
    if framework == "torch":
        end += "    nested = [module.training for module in (model, *block)]"
    run = pasted(own[framework] + end)
    for images, output in zip(run.sets, run.outputs, strict=True):
        expected = np.einsum("oi,nihw->nohw", run.kernel, images) / (1 + 1e-5) ** 0.5
        assert_same(output, expected, atol=1e-5)
    assert framework != "torch" or run.modes == [True, True, False]
    assert framework != "torch" or run.nested == [True, True, False]


@pytest.mark.only("paddle")
def test_the_last_batch_is_short_and_a_card_would_be_used(pasted):
    code = """
        from unittest import mock
        last = predictor.get_input_handle(predictor.get_input_names()[0]).shape()
        dropout = model[0].p, model[0].training
        inference = mock.Mock()  # notes what the snippet asks of the engine
        with mock.patch.object(paddle.device.cuda, "device_count", lambda: 1):
            load_predictor("model")
        asked = [(name, args) for name, args, _ in inference.Config.return_value.mock_calls]
        del inference
    """
    run = pasted(code, whole=True)
    assert run.last == [10 % 4, 4] and run.dropout == (0.5, False)
    assert run.asked == [("disable_glog_info", ()), ("enable_use_gpu", (100, 0))]


@pytest.mark.only("tensorflow")
def test_the_model_has_dropout_and_a_python_branch_on_values_is_refused(pasted):
    code = """
        rate = model.layers[0].rate
        def branching(x, training):
            return x if tf.reduce_sum(x) > 0 else -x
        try:
            make_predictor(branching, tf.TensorSpec([None, 4]))(data)
        except TypeError as error:
            message = str(error)
    """
    run = pasted(code, whole=True)
    assert run.rate == 0.5
    assert "as a Python `bool` is not allowed" in run.message
