import re

import numpy as np
import pytest

from danfang.checks import assert_same


def softmax(logits):
    return np.exp(logits) / np.exp(logits).sum(1, keepdims=True)


def test_wrong_scaling_gives_one_label_for_everything(run):
    assert f"never scaled: {['bright'] * 3}" in run.printed
    assert f"scaled twice: {['dark'] * 3}" in run.printed
    levels = np.array([[30], [128], [220]])
    assert_same(run.images, np.broadcast_to(levels[..., None, None], (3, 4, 4, 3)), dtype="uint8")
    assert run.pixels.dtype == "float32"
    for logits, inputs in (run.never, levels), (run.twice, (levels / 255**2 - 0.5) / 0.25):
        assert_same(logits, 3 * inputs * [-1, 0, 1] + [-1, 0, -1], dtype="float32", atol=1e-6)


def test_the_export_scales_and_names(run):
    level = 3 * (run.images[:, 0, 0, :1] / 255 - 0.5) / 0.25
    expected = softmax(level * [-1, 0, 1] + [-1, 0, -1])
    assert_same(run.probabilities, expected, dtype="float32", atol=1e-6)
    assert f"exported: {run.labels}" in run.printed
    assert "passes the example: True" in run.printed and "scales too: False" in run.printed


def test_channel_statistics_oblong_images_and_chinese_labels(pasted, framework):
    start = """
        import tempfile
        mean, std = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
        labels = ["猫", "金毛犬", "a bird", "魚", "e", "f"]
        images = np.random.default_rng(0).integers(0, 256, (5, 1, 2, 3), "uint8")
        with tempfile.TemporaryDirectory() as folder:
            example = Path(folder, "example.npz")
            np.savez(example, images=images, probabilities=np.zeros([5, 6]))
            answers = [[5e-5] * 6] * 5, np.full([5, 6], 1.5e-4), np.zeros([1, 6])
            verdicts = [bool(passes_example(lambda _: answer, example)) for answer in answers]
    """
    own = {
        "torch": """
        assert not served.training and (model[2].in_features, model[2].out_features) == (3, 3)
        wrapped = Served(nn.Flatten(), mean, std, labels).to(device)
        probabilities, names = wrapped(torch.tensor(images, device=device))
        names = decode(names.cpu().numpy())
        """,
        "paddle": """
        probabilities, names = Served(nn.Flatten(), mean, std, labels)(paddle.to_tensor(images))
        names = decode(names.numpy())
        """,
        "tensorflow": """
        layers = [keras.layers.Permute([3, 1, 2]), keras.layers.Flatten(), keras.layers.Dropout(0.5)]
        model = keras.Sequential([keras.Input([1, 2, 3]), *layers])
        with tempfile.TemporaryDirectory() as folder:
            served(model, mean, std, labels).write_out(folder, verbose=False)
            loaded = tf.saved_model.load(folder)
        probabilities, names = loaded.serve(images)
        names = [name.decode() for name in names.numpy()]
        """,
    }
    run = pasted(start + own[framework], whole=framework == "torch")
    logits = ((run.images / 255 - run.mean) / run.std).transpose(0, 3, 1, 2).reshape(5, 6)
    assert_same(run.probabilities, softmax(logits), dtype="float32", atol=1e-6)
    assert run.names == [run.labels[i] for i in logits.argmax(1)]
    assert run.verdicts == [True, False, False]  # within 1e-4, beyond it, and of another shape


@pytest.mark.only("torch", "paddle")
def test_the_model_is_in_evaluation_mode_before_it_is_exported(pasted, framework):
    before = "served = " if framework == "torch" else "TemporaryDirectory()"
    assert not pasted("training = model.training", before=before).training


@pytest.mark.only("paddle")
def test_the_export_declares_any_number_of_images_of_this_size(pasted):
    run = pasted("program = str(loaded.program())", whole=True)
    assert re.search(r"-1\D+4\D+4\D+3\D", run.program)
