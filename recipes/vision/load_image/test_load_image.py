import numpy as np
import pytest

from danfang.checks import assert_same

MEAN, STD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])


def channels_last(images, framework):
    return np.asarray(images) if framework == "tensorflow" else np.moveaxis(images, -3, -1)


def test_the_photo_is_upright_scaled_and_normalised(run, framework):
    image = channels_last(run.image, framework)
    assert run.raw.shape == (32, 64, 3) and image.shape == (8, 4, 3)
    assert_same(image[[0, -1], 0], [[1, 1, 1], [1, 0, 0]], dtype="float32", atol=0.01)  # JPEG
    assert_same(channels_last(run.bgr, framework), image[..., ::-1])
    expected = (image - MEAN) / STD
    assert_same(channels_last(run.inputs, framework), expected, dtype="float32", atol=1e-6)
    assert "largest input: 1136 from 0-255, 2.64 from 0-1" in run.printed
    white = np.tile(np.arange(64) < 32, (32, 1))  # the left half as stored, which becomes the top
    assert_same(run.raw[..., 1] > 127, white)
    if framework != "tensorflow":
        unscaled = channels_last(run.unscaled, framework)
        assert_same(unscaled, (run.raw - MEAN) / STD, dtype="float32")


def test_every_orientation_and_the_usual_modes(pasted, framework):
    run = pasted("""
        import tempfile
        import numpy as np
        pixels = np.random.default_rng(0).integers(0, 256, (5, 7, 3), dtype="uint8")
        turned, modes = [], []
        stored = [pixels, pixels[:, ::-1], pixels[::-1, ::-1], pixels[::-1]]
        with tempfile.TemporaryDirectory() as folder:
            path = f"{folder}/a.png"
            for tag, array in enumerate(stored + [a.swapaxes(0, 1) for a in stored], 1):
                exif = Image.Exif()
                exif[274] = tag
                Image.fromarray(array).save(path, exif=exif)
                turned.append(load_image(path, 5, 7))
            grey = Image.fromarray(pixels[..., 0])
            deep = Image.fromarray(pixels[..., 0].astype("uint16") * 257)
            for picture in grey, grey.convert("P"), grey.convert("RGBA"), grey.convert("LA"), deep:
                picture.save(path)
                modes.append(load_image(path, 5, 7))
            clipped = np.array(deep.convert("RGB"))
            square = load_image(path, 3, 3)[None]
        normalised = normalize(square)
        averaged = np.array(grey.resize((3, 3), Image.Resampling.BILINEAR)) / 255
    """)
    turned, modes = channels_last(run.turned, framework), channels_last(run.modes, framework)
    assert_same(turned, [run.pixels / 255] * 8, dtype="float32", atol=1e-6)
    assert_same(modes, [run.pixels[..., [0, 0, 0]] / 255] * 5, dtype="float32", atol=1e-6)
    assert (run.clipped[run.pixels[..., 0] > 0] == 255).all()
    expected = (channels_last(run.square, framework) - MEAN) / STD
    assert_same(channels_last(run.normalised, framework), expected, dtype="float32", atol=1e-6)
    shrunk = channels_last(run.square, framework)[0, ..., 0]
    assert_same(shrunk, run.averaged, dtype="float32", atol=0.01)  # antialiased, as by Pillow


@pytest.mark.only("torch")
def test_reshape_mixes_the_colours(run):
    assert_same(run.scrambled, run.raw.reshape(3, 32, 64))
    assert np.ptp(run.scrambled.mean((1, 2))) < 10 and np.ptp(run.raw.mean((0, 1))) > 100


@pytest.mark.only("paddle")
def test_normalize_triples_grey_and_does_not_swap_a_tensor(run):
    assert_same(run.grey, run.image[:1] * 2 - 1, atol=1e-6)
    assert_same(run.tripled, run.grey.repeat(3, 0))
    assert_same(run.unswapped, run.bgr)


@pytest.mark.only("tensorflow")
def test_converting_after_resizing_does_not_scale(run):
    assert_same([run.late.max(), run.image.max()], [255, 1], dtype="float32")
    assert run.flat.max() < -0.99
    assert_same(run.full, run.image * 2 - 1, atol=1e-6)
    assert "ValueError: 'images' contains no shape" in run.printed
    assert run.late.shape == (8, 4, 3)
    assert_same(run.flat, run.image / 127.5 - 1)


@pytest.mark.only("tensorflow")
def test_a_dataset_and_the_utilities_of_keras(pasted):
    run = pasted("""
        import tempfile
        import keras
        stripes = np.zeros([8, 16, 3], "uint8")
        stripes[:, ::2] = 255
        exif = Image.Exif()
        exif[274] = 6
        with tempfile.TemporaryDirectory() as folder:
            path = f"{folder}/a.png"
            Image.fromarray(stripes).save(path, exif=exif)
            paths = tf.data.Dataset.from_tensors(path)
            (mapped,) = paths.map(lambda p: load_image(p, 16, 8))
            decode = lambda p: tf.io.decode_image(tf.io.read_file(p), 3, expand_animations=False)
            (decoded,) = paths.map(lambda p: tf.image.resize(decode(p), [8, 16]))
            (listed,) = keras.utils.image_dataset_from_directory(folder, None, image_size=(8, 16))
            loaded = np.array(keras.utils.load_img(path))
            nearest = np.array(keras.utils.load_img(path, target_size=(4, 8)))
            smooth = np.array(keras.utils.load_img(path, "rgb", (4, 8), interpolation="bilinear"))
        given, returned = [], []
        for name in "resnet50", "mobilenet_v2", "efficientnet":
            given.append(np.float32([[[255, 0, 0]]]))
            prepare = getattr(keras.applications, name).preprocess_input
            returned.append(prepare(given[-1].copy()).ravel())
            prepare(given[-1])
    """)
    assert_same(run.mapped, np.rot90(run.stripes, -1) / 255, dtype="float32", atol=1e-6)
    for sideways in run.decoded, run.listed[0], run.loaded.astype("float32"):
        assert_same(sideways, run.stripes, dtype="float32")
    assert np.ptp(run.nearest) == 0 and abs(run.smooth.mean() - 127.5) < 1
    expected = [[-103.939, -116.779, 255 - 123.68], [1, -1, -1], [255, 0, 0]]
    assert_same(run.returned, expected, dtype="float32")
    assert [array.ravel().tolist() == [255, 0, 0] for array in run.given] == [False, False, True]
