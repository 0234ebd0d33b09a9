import numpy as np
import pytest

from danfang.checks import assert_same

# Two inputs, padding and dropout: logits from the mean of the real tokens' embeddings.
TEXT_MODEL = {
    "torch": """
        class Text(nn.Module):
            def __init__(self):
                super().__init__()
                self.table, self.drop, self.head = nn.Embedding(20, 8), nn.Dropout(), nn.Linear(8, 3)
            def forward(self, ids, mask):
                total = (self.drop(self.table(ids)) * mask[..., None]).sum(1)
                return self.head(total / mask.sum(1, keepdim=True))
        model, axes = Text(), {0: "batch", 1: "length"}
        examples = {"ids": torch.ones(2, 3).long(), "mask": torch.ones(2, 3)}
        exported = to_onnx(model, examples, {"ids": axes, "mask": axes})
        weights = [model.table.weight, model.head.weight.T, model.head.bias]
    """,
    "tensorflow": """
        ids, mask = keras.Input([None], dtype="int64"), keras.Input([None])
        x = keras.layers.Dropout(0.5)(keras.layers.Embedding(20, 8)(ids))
        x = keras.ops.sum(x * mask[..., None], 1) / keras.ops.sum(mask, 1, keepdims=True)
        model = keras.Model([ids, mask], keras.layers.Dense(3)(x))
        specs = [tf.TensorSpec([None, None], tf.int64, "ids"), tf.TensorSpec([None, None], name="mask")]
        exported, weights = to_onnx(model, specs), model.get_weights()
        model([np.ones([1, 2], "int64"), np.ones([1, 2])])
        with tempfile.TemporaryDirectory() as folder:  # once called, it needs no signature
            model.export(f"{folder}/model.onnx", format="onnx", verbose=False)
    """,
    "paddle": """
        class Text(nn.Layer):
            def __init__(self):
                super().__init__()
                self.table, self.drop, self.head = nn.Embedding(20, 8), nn.Dropout(), nn.Linear(8, 3)
            def forward(self, ids, mask):
                total = (self.drop(self.table(ids)) * mask.unsqueeze(-1)).sum(1)
                return self.head(total / mask.sum(1, keepdim=True))
        model = Text()
        specs = [InputSpec([None, None], "int64", "ids"), InputSpec([None, None], name="mask")]
        exported, weights = to_onnx(model, specs), model.parameters()
    """,
}


def test_the_export_agrees_at_another_shape(run):
    assert_same(run.output, run.expected, dtype="float32", atol=1e-5)
    assert "output: (5, 4) agrees: True" in run.printed


def test_the_export_is_a_convolution_a_relu_a_mean_and_a_linear_layer(run, framework):
    kernel, shift, weight, bias = run.model
    images = run.images
    if framework == "tensorflow":
        kernel, images = kernel.transpose(3, 2, 0, 1), images.transpose(0, 3, 1, 2)
    assert kernel.shape == (16, 3, 3, 3)
    patches = np.lib.stride_tricks.sliding_window_view(images, (3, 3), axis=(2, 3))
    features = (np.einsum("nchwij,ocij->nhwo", patches, kernel) + shift).clip(0).mean((1, 2))
    expected = features @ (weight.T if framework == "torch" else weight) + bias
    assert_same(run.output, expected, dtype="float32", atol=1e-5)


def test_float64_and_a_fixed_batch_are_refused(run):
    assert "Actual: (tensor(double)) , expected: (tensor(float))" in run.printed
    assert "Got invalid dimensions for input: images" in run.printed
    assert "index: 0 Got: 5 Expected: 2" in run.printed
    assert run.printed.count("index: ") == 1  # the other axes fit


@pytest.mark.only("torch")
def test_the_default_export_needs_its_second_file(run):
    assert "files: ['model.onnx', 'model.onnx.data']" in run.printed
    assert "External data path validation failed" in run.printed


@pytest.mark.only("tensorflow")
def test_keras_wants_a_call_or_a_signature(run):
    assert "ValueError: The model provided has never called" in run.printed


def test_a_padded_text_model_from_one_file(pasted, framework):
    start = """
        import sys
        import numpy as np
    """
    end = """
        early = [name for name in ("onnxruntime", "polygraphy") if name in sys.modules]
        ids = np.array([[3, 7, 1, 9, 4], [5, 2, 0, 0, 0], [8, 0, 0, 0, 0]])
        mask = (ids > 0).astype("float32")
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "model.onnx").write_bytes(exported)
            session = open_session(Path(folder, "model.onnx"))
        outputs = [session.run(None, {"ids": ids[:n], "mask": mask[:n]})[0] for n in (3, 1)]
        switches = [os.environ.get(k) for k in ("ORT_DISABLE_TELEMETRY", "POLYGRAPHY_AUTOINSTALL_DEPS")]
    """
    run = pasted(start + "\n        import tempfile" + TEXT_MODEL[framework] + end)
    table, kernel, bias = run.weights
    expected = np.array([table[row[row > 0]].mean(0) for row in run.ids]) @ kernel + bias
    assert_same(run.outputs[0], expected, atol=1e-5)
    assert_same(run.outputs[1], expected[:1], atol=1e-5)
    assert run.early == [] and run.switches == ["1", None]


@pytest.mark.only("paddle")
def test_the_export_is_of_opset_17(run):
    assert "opset_version = 17" in run.printed
