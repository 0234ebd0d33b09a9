import numpy as np
import pytest

from danfang.checks import assert_same


def test_a_cast_wraps_round_and_grey_is_not_the_class(run, framework):
    assert run.wrapped[0, 2] == 4
    scale = 255.5 if framework == "tensorflow" else 255
    assert_same(run.wrapped, np.floor(np.array([[0.25, 0.999, 1.02]]) * scale) % 256, dtype="uint8")
    assert_same(run.pixels, [[64, 255, 255]], dtype="uint8")
    assert run.greys.ravel().tolist() == [0, 38, 75]
    assert_same(run.ids, [[0, 1, 2]], dtype="uint8")
    assert_same(run.shown, [[[0, 0, 0], [128, 0, 0], [0, 128, 0]]], dtype="uint8")


def test_a_normalised_image_and_a_mask_with_an_ignored_label_come_back(pasted, framework):
    start = {
        "torch": """
        device = "cuda" if torch.cuda.is_available() else "cpu"
        tensor = lambda x: torch.tensor(x, device=device)
        as_image = lambda x: tensor(x).permute(2, 0, 1).requires_grad_()
        halved = lambda x: x.bfloat16()
        rounded = tensor([[0.2, 0.9]]).requires_grad_().round()  # a mask straight from a model
        assert np.array(to_palette_picture(rounded, [(0, 0, 0)] * 2)).tolist() == [[0, 1]]
        """,
        "paddle": """
        tensor = paddle.to_tensor
        as_image = lambda x: tensor(x, stop_gradient=False).transpose([2, 0, 1])
        halved = lambda x: x.astype("bfloat16")
        """,
        "tensorflow": """
        tensor = as_image = tf.constant
        halved = lambda x: tf.cast(x, tf.bfloat16)
        """,
    }
    end = """
        import io
        def reread(picture, format):
            picture.save(file := io.BytesIO(), format)
            return Image.open(file)
        rng = np.random.default_rng(0)
        pixels = rng.integers(0, 256, (9, 7, 4), dtype="uint8")
        mean, std = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
        normalised = as_image(((pixels[..., :3] / 255 - mean) / std).astype("float32"))
        back = np.array(reread(to_picture(normalised, mean, std), "PNG"))
        rgba = np.array(to_picture(halved(as_image(np.float32(pixels / 127.5 - 1))), 0.5, 0.5))
        column = np.array(to_picture(as_image(np.float32([[[-0.1]], [[2]]]))))
        mask = rng.choice([0, 1, 2, 255], (9, 7))
        saved = reread(to_palette_picture(tensor(mask), [(0, 0, 0), (9, 8, 7), (1, 2, 3)]), "PNG")
        ids, shown = np.array(saved), np.array(saved.convert("RGB"))
        lossy = np.array(reread(Image.fromarray(ids), "JPEG"))
    """
    run = pasted(start[framework] + end)
    assert_same(run.back, run.pixels[..., :3])
    assert np.abs(run.rgba.astype(int) - run.pixels).max() <= 1  # bfloat16 has 8 bits
    assert_same(run.column, [[0], [255]], dtype="uint8")
    assert_same(run.ids, run.mask, dtype="uint8")
    assert (run.shown[run.mask == 1] == [9, 8, 7]).all()
    assert set(run.lossy.ravel()) - {0, 1, 2, 255}


@pytest.mark.only("tensorflow")
def test_keras_stretches_and_the_other_remedies(run, pasted):
    assert_same(run.stretched, [[0, 248, 255]], dtype="uint8")
    assert_same(run.renumbered, [[0, 127, 255]], dtype="uint8")
    other = pasted("""
        import io
        black = np.array(keras.utils.array_to_img([[[0.25], [0.9]]], scale=False))
        saturated = tf.image.convert_image_dtype([-0.1, 1.02], tf.uint8, saturate=True)
        to_palette_picture([[0, 1]], [(0, 0, 0), (128, 0, 0)]).save(file := io.BytesIO(), "PNG")
        greys = np.array(keras.utils.load_img(file, color_mode="grayscale"))
    """)
    assert other.black.tolist() == [[0, 0]] and other.saturated.tolist() == [0, 255]
    assert other.greys.tolist() == [[0, 38]]
