import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from danfang.checks import assert_same


def test_background_is_accurate_but_only_the_model_finds_the_disc(run):
    assert 0.9 < (run.truth == 0).mean() < 1
    assert 2 * (run.predicted * run.truth).sum() / (run.predicted + run.truth).sum() > 0.85
    assert "all background: accuracy above 0.9: True, Dice above 0.8: False" in run.printed
    assert "U-Net: accuracy above 0.9: True, Dice above 0.8: True" in run.printed
    found, truth = run.predicted == 1, run.truth == 1
    assert float(run.accuracy) == pytest.approx(np.mean(found == truth))
    assert float(run.dice) == pytest.approx(2 * np.sum(found & truth) / (found.sum() + truth.sum()))


def test_a_picture_is_a_disc_a_quarter_as_wide_in_noise(run, framework):
    image = run.images[0] if framework == "paddle" else run.image
    assert (run.truth.shape, run.truth.dtype, image.dtype) == ((62, 62), "int64", "float32")
    assert np.std(image.squeeze() - run.truth) == pytest.approx(0.4, abs=0.03)
    rows, columns = run.truth.any(1), run.truth.any(0)
    if not (rows[[0, -1]].any() or columns[[0, -1]].any()):  # an edge may cut it
        assert {rows.sum(), columns.sum()} <= {15, 16}
        assert run.truth.sum() == pytest.approx(np.pi * (62 / 8) ** 2, rel=0.05)
    if framework == "torch":  # the last training batch
        assert run.images.shape == (4, 1, 24, 24)
        assert_same(run.masks.sum((1, 2)) / (np.pi * 3**2), np.ones(4), rtol=0.15)


def test_the_picture_is_a_new_one_after_240_for_training(run, framework):
    rng = np.random.default_rng(0)
    training = [(240, 24)] if framework == "tensorflow" else [(4, 24)] * 60
    for count, side in [*training, (1, 62)]:
        centres, noise = (
            rng.uniform(4, side - 4, (count, 2)),
            rng.normal(0, 0.4, (count, side, side)),
        )
    disc = np.hypot(*(np.indices([62, 62]) - centres.reshape(2, 1, 1))) < 62 / 8
    assert_same(run.truth, disc, dtype="int64")
    image = run.images if framework == "paddle" else run.image
    assert_same(image.squeeze(), disc + noise[0], dtype="float32", atol=1e-6)


def loss_by_hand(logits, masks):
    real = masks != 255
    labels, odds = masks[real], np.exp(np.moveaxis(logits, 1, -1)[real].astype(float))
    p = odds / odds.sum(1, keepdims=True)
    dice = [
        (2 * p[labels == c, c].sum() + 1) / (p[:, c].sum() + sum(labels == c) + 1) for c in range(3)
    ]
    return 1 - np.mean(dice) - np.log(p[np.arange(len(p)), labels]).mean()


def untrained_unet(image, kernels, epsilon):
    """The scores for 45 by 38 pixels. A new BatchNorm only divides by the root of 1 + epsilon."""

    def block(x, kernel):
        windows = sliding_window_view(np.pad(x, [(0, 0), (1, 1), (1, 1)]), (3, 3), (1, 2))
        return np.einsum("chwij,ocij->ohw", windows, kernel).clip(0) / np.sqrt(1 + epsilon)

    x, skips = np.pad(image, [(0, 0), (0, 3), (0, 2)]), []
    for kernel in kernels[:2]:
        skips.append(block(x, kernel))
        x = sliding_window_view(skips[-1], (2, 2), (1, 2))[:, ::2, ::2].max((3, 4))
    x = block(x, kernels[2])
    for kernel in kernels[3:5]:
        x = block(np.concatenate([x.repeat(2, 1).repeat(2, 2), skips.pop()]), kernel)
    return np.einsum("chw,oc->ohw", x, kernels[5][..., 0, 0])[:, :45, :38]


# How the script's own model was trained, and the mode in which it predicted.
SETTINGS = {
    "torch": """
        rate, classes, training = optimizer.defaults["lr"], model.head.out_channels, model.training
    """,
    "paddle": """
        rate, classes, training = optimizer.get_lr(), model.head.weight.shape[0], model.training
    """,
    "tensorflow": """
        rate, classes = float(model.optimizer.learning_rate), model.head.filters
        steps = int(model.optimizer.iterations)
    """,
}


def test_the_loss_by_hand_and_tiles_against_the_whole(pasted, framework, device):
    start = """
        import numpy as np
        rng = np.random.default_rng(0)
        logits = rng.normal(size=(2, 3, 5, 6)).astype("float32")
        masks = rng.choice([0, 1, 255], (2, 5, 6)).astype("uint8")
        image = rng.normal(0, 30, (3, 45, 38)).astype("float32")
        halved, lone = logits.astype("float16"), np.full_like(masks, 255)
        lone[1, 2, 3] = 2
    """
    end = """
        model.eval()
        loss, ignored = (dice_and_cross_entropy(tensor(logits), tensor(m)) for m in (masks, masks | 255))
        whole = model(tensor(image)[None])[0].argmax(0)
        single = dice_and_cross_entropy(tensor(halved), tensor(lone))
        scores = model(tensor(image)[None])[0]
        kernels = [p for p in model.parameters() if p.ndim == 4]
        tiled, seamed = (predict_in_tiles(model, tensor(image), 24, margin) for margin in (16, 0))
    """
    rest = {
        "torch": """
        torch.manual_seed(0)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        tensor, model = lambda x: torch.tensor(x, device=device), UNet(3, 9).to(device)
        nn.init.zeros_(model.head.bias)
        trained = sum(p.numel() for p in model.parameters())
        """
        + end,
        "paddle": """
        paddle.seed(0)
        tensor, model = paddle.to_tensor, UNet(3, 9)
        trained = sum(int(p.numel()) for p in model.parameters() if not p.stop_gradient)
        """
        + end,
        "tensorflow": """
        keras.utils.set_random_seed(0)
        model, image, last = UNet(3, 9), image.transpose(1, 2, 0), logits.transpose(0, 2, 3, 1)
        loss, ignored = (dice_and_cross_entropy(m, last) for m in (masks, masks | 255))
        whole = np.argmax(model(image[None])[0], -1)
        single = dice_and_cross_entropy(lone, halved.transpose(0, 2, 3, 1))
        scores = tf.transpose(model(image[None])[0], [2, 0, 1])
        kernels = [w.transpose(3, 2, 0, 1) for w in model.get_weights() if w.ndim == 4]
        trained = sum(w.numpy().size for w in model.trainable_weights)
        tiled, seamed = (predict_in_tiles(model, image, 24, margin) for margin in (16, 0))
        """,
    }
    run = pasted(SETTINGS[framework] + start + rest[framework], whole=True)
    assert run.rate == pytest.approx(0.02) and run.classes == 2  # background and disc
    assert run.steps == 60 if framework == "tensorflow" else not run.training
    assert_same(run.loss, loss_by_hand(run.logits, run.masks), dtype="float32")
    assert_same(run.single, loss_by_hand(run.halved, run.lone), dtype="float32")
    assert run.ignored == 0
    assert_same(run.tiled, run.whole)
    assert run.whole.shape == (45, 38) and (run.seamed != run.whole).any()
    widths = [(3, 8), (8, 16), (16, 32), (32 + 16, 16), (16 + 8, 8)]
    assert run.trained == sum(9 * a * b + 2 * b for a, b in widths) + 8 * 9 + 9
    image, epsilon = run.image, 1e-5
    if framework == "tensorflow":
        image, epsilon = np.moveaxis(image, 2, 0), 1e-3
    scores = untrained_unet(image, run.kernels, epsilon)
    rounding = 1e-2 if device == "gpu" else 1e-4  # a GPU may round to TF32
    assert_same(run.scores, scores, dtype="float32", atol=rounding * np.abs(scores).max())
