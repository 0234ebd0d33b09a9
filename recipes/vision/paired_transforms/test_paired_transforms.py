import numpy as np
import pytest

from danfang.checks import assert_same


def test_two_draws_part_the_pair_and_bilinear_invents_classes(run):
    assert min(run.together) > 0.95 and np.mean(run.apart) < 0.85
    assert np.unique(run.blended).tolist() == [0, 1, 2, 3, 4]
    assert np.unique(run.new_mask).tolist() == [0, 4]


def test_the_image_the_mask_and_the_box_show_one_rectangle(run):
    ((left, top, right, bottom),) = run.boxes
    mask = np.zeros((24, 32), int)
    mask[top:bottom, left:right] = 4
    assert run.mask.tolist() == mask.tolist() and run.boxes.tolist() == [[4, 6, 14, 18]]
    assert_same(run.image.squeeze(), mask / 4, dtype="float32")


def test_a_score_is_the_share_of_pixels_on_which_image_and_mask_agree(run):
    assert run.new_mask.shape == run.other_mask.shape == run.blended.squeeze().shape == (48, 64)
    assert run.blended.dtype.kind == "i"
    for scores, mask in (run.together, run.new_mask), (run.apart, run.other_mask):
        assert len(scores) == 20
        assert scores[-1] == pytest.approx(np.mean((run.new_image.squeeze() > 0.5) == (mask == 4)))


@pytest.mark.only("torch", "paddle")
def test_plain_nearest_is_off_centre(run):
    assert "bilinear: [1.0, 4.0, 7.0]" in run.printed and "nearest: [0.0, 3.0, 6.0]" in run.printed


def test_an_image_of_its_own_coordinates_says_where_everything_went(pasted, framework):
    start = """
        import numpy as np
        places = np.indices([90, 120], "float32")
        ids = (places[0] * 1000 + places[1]).astype("int64")
        given = np.array([[0, 0, 9, 8], [30, 20, 80, 70], [100, 5, 120, 85]])
        size, grey = (20, 32), np.full([90, 120], 255, "uint8")
    """
    loop = """
        image, mask, boxes = map(tensor, (places, ids, given))
        samples = [crop_and_flip(image, mask, boxes, size) for _ in range(40)]
        empty = [crop_and_flip(image, tensor(grey), boxes[:0], size) for _ in range(6)]
        striped = crop_and_flip(tensor(places % 2), mask, boxes, size)[0][:, 1:-1, 1:-1]
        dot = crop_and_flip(image[:, :1, :1], mask[:1, :1], tensor([[0, 0, 1, 1]]), size)[2]
    """
    rest = {
        "torch": """
        torch.manual_seed(0)
        tensor = lambda x: torch.tensor(x, device="cuda" if torch.cuda.is_available() else "cpu")
        """
        + loop,
        "paddle": """
        random.seed(0)
        tensor = paddle.to_tensor
        """
        + loop
        + """
        from_double = crop_and_flip(image, mask, boxes.astype("float64"), size)[2]
        """,
        "tensorflow": """
        tf.random.set_seed(0)
        specs = [tf.TensorSpec([None, None, 2]), tf.TensorSpec([None, None], tf.int64)]
        specs = (*specs, tf.TensorSpec([None, 4], tf.int64))
        sample = places.transpose(1, 2, 0), ids, given
        data = tf.data.Dataset.from_generator(lambda: [sample] * 40, output_signature=specs)
        data = data.map(lambda *sample: crop_and_flip(*sample, size))
        samples = [(tf.transpose(image, [2, 0, 1]), *rest) for image, *rest in data]
        empty = [crop_and_flip(sample[0], grey, given[:0], size) for _ in range(6)]
        striped = crop_and_flip(sample[0] % 2, ids, given, size)[0][1:-1, 1:-1]
        dot = crop_and_flip(sample[0][:1, :1], ids[:1, :1], [[0, 0, 1, 1]], size)[2]
        """,
    }
    run = pasted(start + rest[framework])
    flips, counts, crops = set(), set(), []
    for image, mask, boxes, kept in run.samples:
        assert mask.dtype == "int64" and mask.shape == (20, 32)
        # Half a pixel to the nearest one; the rest is the antialiasing filter's.
        assert np.abs(image - np.divmod(mask, 1000))[:, 1:-1, 1:-1].max() < 0.6
        fits = []
        for line, edges in (image[1, 0], run.given[:, 0::2]), (image[0, :, 0], run.given[:, 1::2]):
            fit = np.polyfit(line[1:-1] + 0.5, np.arange(1, len(line) - 1) + 0.5, 1)
            fits.append(np.sort(np.polyval(fit, edges).clip(0, len(line))))
            crops.append(np.sort((np.array([0, len(line)]) - fit[1]) / fit[0]))
        expected = np.stack(fits, 2).reshape(-1, 4)
        assert_same(boxes, expected[kept], dtype="float32", atol=0.05)
        sides = (expected[:, 2:] - expected[:, :2]).min(1)
        assert (sides[~kept] < 0.05).all() and (sides[kept] > 0.05).all()
        flips.add(mask[0, 0] > mask[0, -1])
        counts.add(len(boxes))
    assert len(flips) == 2 and len(counts) > 1
    for _, mask, boxes, _ in run.empty:
        assert_same(mask, np.full([20, 32], 255), dtype="uint8")
        assert boxes.shape == (0, 4)
    # Each crop's edges along x and y, as shares of the image.
    starts, ends = np.reshape(crops, (40, 2, 2)).transpose(2, 0, 1) / [120, 90]
    shares = ends - starts
    assert_same(shares[:, 0], shares[:, 1], atol=0.02)
    assert 0.49 < shares.min() < 0.65 and 0.85 < shares.max() < 1.01
    small = shares[:, 0] < 0.9
    places = starts[small] / (1 - shares[small])
    assert (places.min(0) < 0.3).all() and (places.max(0) > 0.7).all()
    assert_same(run.dot, [[0, 0, 32, 20]], dtype="float32")  # an image of one pixel stays whole
    if framework != "paddle":  # antialiasing turns fine stripes grey
        assert np.abs(run.striped - 0.5).max() < 0.15
    else:
        assert run.from_double.dtype == "float32"


@pytest.mark.only("tensorflow")
def test_keras_layers_take_a_pair(pasted):
    run = pasted("""
        import keras
        import numpy as np
        keras.utils.set_random_seed(0)
        y = np.zeros([8, 32, 32, 1], "float32")
        y[:, 4:20, 4:14] = 4
        pair = {"images": y / 4, "segmentation_masks": y}
        for layer in keras.layers.RandomRotation(0.3), keras.layers.RandomZoom(0.3):
            pair = layer(pair, training=True)
        pair = keras.layers.Resizing(48, 48)(pair)
    """)
    images, masks = run.pair["images"], run.pair["segmentation_masks"]
    assert np.unique(masks).tolist() == [0, 4] and np.mean((images > 0.5) == (masks == 4)) > 0.97


@pytest.mark.only("paddle")
def test_the_flip_of_paddle_takes_no_mask(pasted):
    run = pasted("""
        x = paddle.ones([1, 2, 2])
        try:
            paddle.vision.transforms.RandomHorizontalFlip(keys=("image", "mask"))((x, x))
        except NotImplementedError:
            refused = True
    """)
    assert run.refused
