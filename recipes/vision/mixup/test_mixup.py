import numpy as np

from danfang.checks import assert_same


def test_the_loss_takes_the_soft_labels(run):
    logits = np.eye(len(run.soft), 3)
    logs = logits - np.log(np.exp(logits).sum(1, keepdims=True))
    assert_same(run.loss, -(run.soft * logs).sum(1).mean(), dtype="float32")
    assert run.printed.count("share of the image: True") == 2


def test_the_batch_has_red_images_of_class_0_and_blue_ones_of_class_2(run, framework):
    images = run.images if framework == "tensorflow" else np.moveaxis(run.images, 1, 3)
    assert run.labels.tolist() == [0, 2] * (2 if framework == "tensorflow" else 1)
    assert_same(images, np.tile(np.eye(3)[run.labels, None, None], [32, 32, 1]), dtype="float32")


def test_ids_cannot_be_mixed(run, framework):
    if framework == "tensorflow":
        assert run.blended["labels"].shape == (4, 4)
    else:
        assert run.blended.tolist() == [1, 1] and (run.drawn, run.pasted) == (0.25, 0.0625)
        assert run.blended.dtype == "int64"  # so it passes for a class id


def test_labels_follow_the_pixels_over_many_draws(pasted, framework):
    start = """
        import numpy as np
        eye = np.eye(5, dtype="float32")
        plain = np.tile(eye[:, :, None, None], [1, 1, 20, 30])
    """
    loop = """
        x, y = tensor(plain), tensor(eye)
        blends, cuts = ([mix(x, y) for _ in range(100)] for mix in (mixup, cutmix))
        alone = [mix(x[:1], y[:1])[1] for mix in (mixup, cutmix)]
        halves = [cutmix(x, y, alpha=1e5)[0][0, 0] == 0 for _ in range(100)]
    """
    placed = """
        centres, placed = np.linspace(0, 1, 24).tolist(), []
        for centre in centres:
            placed.append(cutmix(x, y, alpha=1e5)[0][0, 0] == 0)
    """
    rest = {
        "torch": """
        torch.manual_seed(0)
        tensor = lambda x: torch.tensor(x, device="cuda" if torch.cuda.is_available() else "cpu")
        """
        + loop
        + """
        try:
            cutmix(x[..., None], y)
        except ValueError:
            print("a video is refused")
        real, torch.rand = torch.rand, lambda count: torch.full([count], centre)
        """
        + placed
        + "    torch.rand = real",
        "paddle": """
        import paddle
        random.seed(0)
        tensor = paddle.to_tensor
        """
        + loop
        + """
        real, random.random = random.random, lambda: centre
        """
        + placed
        + "    random.random = real",
        "tensorflow": """
        keras.utils.set_random_seed(0)
        x, blends, cuts, alone = plain, [], [], []
        data = tf.data.Dataset.from_tensor_slices((x.transpose(0, 2, 3, 1), np.arange(5)))
        for found, mix in (blends, keras.layers.MixUp(0.2)), (cuts, keras.layers.CutMix()):
            *full, last = mix_batches(data.repeat().take(501).batch(5), mix, 5)
            found += [(images.numpy().transpose(0, 3, 1, 2), soft) for images, soft in full]
            alone.append(last[1])
        """,
    }
    run = pasted(start + rest[framework])
    assert_same(run.x, run.plain)
    assert_same(run.alone, [run.eye[:1]] * 2, atol=1e-6)
    rounding = 1 / 20 + 1 / 30 if framework == "tensorflow" else 1e-5  # Keras's box is not whole
    for draws, atol in (run.blends, 1e-5), (run.cuts, rounding):
        images, soft = map(np.array, zip(*draws, strict=True))
        assert_same(soft, images.mean((3, 4), "float64"), dtype="float32", atol=atol)
        assert_same(soft.sum(2), np.ones([100, 5]), dtype="float32")
        assert soft[:, 0, 0].std() > 0.1
        if framework != "tensorflow":  # the partner is the sample before
            assert not soft[:, run.eye + np.roll(run.eye, 1, 0) == 0].any()
    assert np.unique(images).tolist() == [0, 1]
    boxes = images[:, 0, 0] == 0
    assert_same(boxes, boxes.any(2)[:, :, None] & boxes.any(1)[:, None])
    if framework != "tensorflow":  # a large alpha always draws half of the area
        for covered, n in (np.any(run.halves, 2), 20), (np.any(run.halves, 1), 30):
            side, lengths = n * np.sqrt(0.5), covered.sum(1)
            assert abs(lengths.max() - side) < 1.1 and side / 2 - 1 < lengths.min() < 0.75 * side
            assert 0.15 < covered[:, 0].mean() < 0.6 and 0.15 < covered[:, -1].mean() < 0.6
        for covered, n in (np.any(run.placed, 2), 20), (np.any(run.placed, 1), 30):
            # A pixel is pasted if its middle lies in the box.
            outside = abs((np.arange(n) + 0.5) / n - np.c_[run.centres]) - np.sqrt(0.5) / 2
            assert covered[outside < -0.004].all() and not covered[outside > 0.004].any()
    assert framework != "torch" or "a video is refused" in run.printed
