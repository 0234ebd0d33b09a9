import numpy as np
import pytest

from danfang.checks import assert_same


def test_each_image_has_its_own_draw_and_validation_has_none(run, framework):
    assert [len(np.unique(x, axis=0)) for x in (run.shared, run.augmented)] == [1, 8]
    assert np.abs(run.validated - run.batch).mean() > 0.1
    assert_same(run.evaluated, run.batch)
    if framework == "tensorflow":
        assert (run.batch.shape, run.shared.shape) == ((8, 24, 32, 3), (8, 16, 16, 3))
    else:
        assert run.batch.shape == (8, 3, 24, 32)
        assert any(np.array_equal(run.shared, x) for x in (run.batch, run.batch[..., ::-1]))


def test_a_bar_on_a_wide_image_is_turned_flipped_enlarged_moved_and_lit(pasted, framework):
    start = """
        import numpy as np
        pixels = np.full([48, 96, 3], 0.5, "float32")
        pixels[21:27, 28:48], pixels[21:27, 48:68] = (1, 0, 0), (0, 1, 0)
        many = np.stack([pixels] * 100)
    """
    rest = {
        "torch": """
        torch.manual_seed(0)
        x = torch.tensor(many, device="cuda" if torch.cuda.is_available() else "cpu").movedim(3, 1)
        images = Augment(20)(x).movedim(1, 3)
        assert Augment()(x[:1, :1].half()).dtype == torch.float16
        torch.manual_seed(0)
        with torch.autocast(x.device.type, torch.bfloat16):
            assert Augment(20)(x).movedim(1, 3).equal(images)
        """,
        "paddle": """
        import random
        from PIL import Image
        random.seed(0)
        np.random.seed(0)
        picture, (train, _) = Image.fromarray(np.uint8(pixels * 255)), pipelines(48, 96, 20)
        images = np.stack([train(picture).numpy().transpose(1, 2, 0) for _ in many])
        """,
        "tensorflow": """
        keras.utils.set_random_seed(0)
        images = augmentation(20, 255)(many * 255, training=True) / 255
        """,
    }
    images = pasted(start + rest[framework]).images
    assert images.shape == (100, 48, 96, 3) and images.min() >= 0 and images.max() <= 1
    found, shifts = [], []
    for image in images:
        red, green = (np.argwhere(sign * (image[..., 0] - image[..., 1]) > 0.4) for sign in (1, -1))
        down, across = green.mean(0) - red.mean(0)
        angle, length = np.degrees(np.arctan(down / across)), np.hypot(down, across)
        shifts.append(np.r_[red, green].mean(0) - [23.5, 47.5])
        found.append([angle, across < 0, length, np.r_[red, green][:, 1].mean(), np.median(image)])
    angles, flipped, lengths, centres, greys = np.transpose(found)
    assert -22 < angles.min() < -16 and 16 < angles.max() < 22
    assert 0.3 < flipped.mean() < 0.7
    assert 19 < lengths.min() < 21.5 and 23.5 < lengths.max() < 26  # 20, by up to 1 / 0.8
    assert np.ptp(centres) > 8
    assert 0.39 < greys.min() < 0.43 and 0.57 < greys.max() < 0.61
    if framework != "torch":  # by up to a tenth of each side, which is then enlarged
        assert_same(np.abs(shifts).max(0), [4.8, 9.6], rtol=0.45)


@pytest.mark.only("torch")
def test_an_image_of_its_own_coordinates_is_turned_and_cropped_without_shear(pasted):
    run = pasted("""
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        rows, columns = torch.meshgrid(torch.arange(41.0), torch.arange(81.0), indexing="ij")
        x = torch.stack([rows, columns, torch.full_like(rows, 100)]).expand(200, -1, -1, -1) / 200
        moved, still = Augment()(x), Augment(degrees=0, smallest=1, jitter=0)(x[:1])[0]
        original = x[0]
    """)
    assert any(
        np.allclose(run.still, x, atol=1e-5) for x in (run.original, run.original[..., ::-1])
    )
    places = 100 * run.moved[:, :2] / run.moved[:, 2:]  # the third channel gives the brightness
    centres = places[..., 20, 40]
    down, across = (places[..., 25, 40] - centres) / 5, (places[..., 20, 45] - centres) / 5
    sides = np.hypot(*down.T)
    assert_same(np.hypot(*across.T), sides, atol=1e-3)
    assert np.abs((down * across).sum(1)).max() < 1e-3
    assert_same([sides.min(), sides.max()], [0.8, 1], dtype="float32", atol=0.02)
    assert 14 < np.degrees(np.abs(np.arctan(down[:, 1] / down[:, 0]))).max() < 15.02
    # A crop moves either way, as far as the room that it leaves.
    small = sides < 0.98
    shares = (centres[small] - [20, 40]) / np.outer(1 - sides[small], [41 / 2, 81 / 2])
    assert_same([shares.min(0), shares.max(0)], [[-1.0, -1], [1, 1]], atol=0.15)


@pytest.mark.only("paddle")
def test_the_transforms_draw_from_python_and_numpy(run):
    assert "after paddle.seed: False" in run.printed and "after seed_both: True" in run.printed


@pytest.mark.only("tensorflow")
def test_the_defaults_of_keras(run, pasted):
    assert 10 < run.glaring.max() <= 0.2 * 255 + 1 and run.augmented.max() <= 1
    assert "ValueError: The `factor` argument should be" in run.printed
    assert "factor=15" in run.printed
    other = pasted("""
        import tensorflow as tf
        keras.utils.set_random_seed(0)
        x = tf.repeat(tf.random.uniform([1, 12, 12, 1]), 64, axis=0)
        model = keras.Sequential([keras.Input([12, 12, 1]), augmentation()])
        model.compile(loss="mae", run_eagerly=True)
        predicted, loss = model.predict(x, verbose=0), model.evaluate(x, x, verbose=0)
        flipped, lit = layers.RandomFlip()(x), tf.image.random_brightness(x, 0.2)
        crop = layers.RandomCrop(8, 8)
        turns = augmentation(90).layers[1].factor
        uncropped = crop(x, training=False)
        singles = tf.data.Dataset.from_tensor_slices(x)
        (cropped,) = singles.map(crop).batch(64)
        (each_lit,) = singles.map(lambda x: tf.image.random_brightness(x, 0.2)).batch(64)
    """)
    assert_same(other.predicted, other.x)
    assert_same(other.uncropped, other.x)
    assert other.loss == 0
    assert_same(other.turns, [-0.25, 0.25])  # Keras counts in whole turns
    results = other.flipped, other.lit, other.cropped, other.each_lit
    flips, lights, crops, each = (len(np.unique(x, axis=0)) for x in results)
    assert (flips, lights) == (2, 1) and crops > 10 and each > 10
    assert any(np.array_equal(image, other.x[0, ::-1, ::-1]) for image in other.flipped)


@pytest.mark.only("torch", "paddle")
def test_the_seed_repeats_the_one_draw_that_flips_all_or_none(pasted, framework):
    again = {
        "torch": """
            torch.manual_seed(0)
            first, draw = torch.rand(3, 24, 32, device=device), torch.rand(())
        """,
        "paddle": """
            seed_both(1)
            draw, first = random.random(), for_training(picture)
        """,
    }
    run = pasted(again, whole=True)
    assert_same(run.shared, run.batch[..., ::-1] if run.draw < 0.5 else run.batch)
    assert_same(run.first, (run.batch if framework == "torch" else run.augmented)[0])
