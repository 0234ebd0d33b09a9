import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from danfang.checks import assert_same


def test_unseen_pictures_get_the_class_of_their_folder(run):
    assert run.classes == ["across", "down"]
    assert np.mean(run.predicted == np.repeat([0, 1], 8)) == run.accuracy > 0.9


def test_64_of_80_striped_pictures_train_in_batches_of_16(run, framework):
    assert run.path.endswith("79.png") and run.shape == (1, 16)
    if framework == "tensorflow":
        assert "Found 64 files" in run.printed and "Found 16 files" in run.printed
    else:  # the last batch, which has both classes only if the files are shuffled
        assert run.x.shape == (16, 3, 16, 16) and set(run.y) == {0, 1}
        same_rows = np.ptp(run.x, axis=2).max((1, 2)) == 0
        same_columns = np.ptp(run.x, axis=3).max((1, 2)) == 0
        assert same_rows.tolist() == (run.y == 1).tolist() == (~same_columns).tolist()


TRAINED = {
    "torch": 'rate, training, slope = optimizer.defaults["lr"], model.training, model[-1].bias.grad',
    "paddle": "rate, training, slope = optimizer.get_lr(), model.training, model[-1].bias.grad",
    "tensorflow": """
        rate = float(model.optimizer.learning_rate.numpy())
        from_logits = model.loss.get_config()["from_logits"]
        shapes = [part.element_spec[0].shape.as_list()[1:] for part in (train, valid)]
        in_order = [part.file_paths == sorted(part.file_paths) for part in (train, valid)]
    """,
}


def test_how_the_model_was_trained_and_left(pasted, framework):
    run = pasted(TRAINED, whole=True)
    assert run.rate == pytest.approx(0.003)
    if framework == "tensorflow":
        assert run.from_logits and run.shapes == [[16, 16, 3]] * 2
        assert run.in_order == [False, True]
    else:
        assert not run.training
        # One batch's slope for a logit is at most its loss, so nothing older was added to it.
        assert np.abs(run.slope).max() <= run.loss + 1e-5


FILES = """
        import pathlib, tempfile, %s
        from PIL import Image
        with tempfile.TemporaryDirectory() as folder:
            for name, mode in {"a/0.jpeg": "RGB", "a/1.JPG": "L", "b/2.png": "RGBA", "c/3.png": "RGB"}.items():
                path = pathlib.Path(folder, name)
                path.parent.mkdir(exist_ok=True)
                Image.new(mode, (30, 11), "white").save(path)
            path.with_name("notes.txt").write_text("not a picture")
            [(x, y)] = %s
            for path in pathlib.Path(folder).glob("*/*.png"):
                Image.new("I;16", (9, 9), 102 * 257).save(path)
            [(deep, _)] = %s
        logits = small_cnn(3)(x)
"""
BATCHES = {
    "torch": "torch.utils.data.DataLoader(Pictures(folder, list('cab'), 8), 4)",
    "paddle": "paddle.io.DataLoader(Pictures(folder, list('cab'), 8), batch_size=4)",
    "tensorflow": "pictures(folder, list('cab'), 8)",
}


def test_mixed_files_at_the_smallest_size_follow_the_given_list(pasted, framework):
    run = pasted(FILES % (framework, BATCHES[framework], BATCHES[framework]))
    white = np.full((4, 8, 8, 3), 255) if framework == "tensorflow" else np.ones((4, 3, 8, 8))
    assert_same(run.x, white, dtype="float32")
    levels = np.sort(run.deep.mean((1, 2, 3))) / white.max()  # 16-bit grey is not clipped
    assert levels.tolist() == pytest.approx([0.4, 0.4, 1, 1], rel=1e-5)
    assert sorted(run.y) == [0, 1, 1, 2]
    assert run.logits.shape == (4, 3) and np.isfinite(run.logits).all()


NETWORK = {
    "torch": """
import torch
device = "cuda" if torch.cuda.is_available() else "cpu"
model.to(device)
logits, weights = model(torch.tensor(image[None], device=device)), list(model.parameters())
weights[-2] = weights[-2].T
""",
    "paddle": """
import paddle
logits, weights = model(paddle.to_tensor(image[None])), model.parameters()
""",
    "tensorflow": """
import tempfile
from PIL import Image
logits = model(255 * image.transpose(1, 2, 0)[None])
weights = [w.transpose(3, 2, 0, 1) if w.ndim == 4 else w for w in model.get_weights()]
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "a").mkdir()
    for i in range(20):
        Image.new("RGB", (8, 8)).save(f"{folder}/a/{i}.png")
    sizes = [len(y) for _, y in pictures(folder, ["a"], 8)]
""",
}


def test_the_network_against_numpy(pasted, framework, device):
    start = "import numpy as np\nimage = np.random.default_rng(0).random((3, 19, 26), 'float32')\n"
    run = pasted(start + "model = small_cnn(5)" + NETWORK[framework])
    x, kernels, biases = run.image, run.weights[::2], run.weights[1::2]
    assert [k.shape for k in kernels] == [(16, 3, 3, 3), (32, 16, 3, 3), (64, 32, 3, 3), (64, 5)]
    for kernel, bias in zip(kernels[:3], biases[:3], strict=True):
        windows = sliding_window_view(np.pad(x, [(0, 0), (1, 1), (1, 1)]), (3, 3), (1, 2))
        x = (np.einsum("chwij,ocij->ohw", windows, kernel) + bias[:, None, None]).clip(0)
        x = sliding_window_view(x, (2, 2), (1, 2))[:, ::2, ::2].max((3, 4))
    logits = x.mean((1, 2)) @ kernels[3] + biases[3]
    rounding = 1e-2 if device == "gpu" else 1e-4  # a GPU may round to TF32
    assert_same(run.logits, [logits], atol=rounding * np.abs(logits).max())
    if framework == "tensorflow":
        assert run.sizes == [16, 4]
