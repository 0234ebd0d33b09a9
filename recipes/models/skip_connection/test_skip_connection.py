import re

import numpy as np

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"RuntimeError: The size of tensor a \(7\) must match the size of tensor b \(6\)",
        r"RuntimeError: Sizes of tensors must match except in dimension 1",
    ],
    "tensorflow": [
        # The GPU kernels name neither shape.
        r"InvalidArgumentError: (Incompatible shapes: \[1,7,6,1\] vs. \[1,6,6,1\]|required broadcastable shapes)",
        r"InvalidArgumentError: .*\[Op:AddV2\]",
        r"ValueError: Inputs have incompatible shapes",
        r"ValueError: A `Concatenate` layer requires inputs with matching shapes",
    ],
    "paddle": [
        r"ValueError: .*Broadcast dimension mismatch",
        r"ValueError: .*2-th dimension .* is expected to be equal",
    ],
}


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_the_same_code_works_on_an_even_size(rerun, framework):
    run = rerun(height=8)
    assert "Error" not in run.printed
    assert_same(run.added, run.x + run.up, dtype="float32")
    if framework != "tensorflow":
        assert_same(run.stacked, run.joined)


def test_the_skip_joins_the_image_and_its_padded_copy(run, framework):
    image = np.arange(42).reshape(7, 6)
    up = image[1::2, 1::2].repeat(2, 0).repeat(2, 1)  # a window's maximum is its last pixel
    axis = -1 if framework == "tensorflow" else 0
    expected = np.stack([image, np.pad(up, [(0, 1), (0, 0)])], axis)[None]
    assert_same(run.joined, expected, dtype="float32")


def test_a_stride_of_four_on_sizes_that_it_does_and_does_not_divide(pasted):
    channels_first = """
        skip = {0}.ones([2, 3, 10, 15]){1}
        down = F.max_pool2d(skip, 4)
        padded = pad_like(F.interpolate(down, scale_factor=4), skip)[0, 0]
        resized = F.interpolate(down, size=skip.shape[2:])[0, 0]
        divisible = F.interpolate(F.max_pool2d(skip[..., :8, :12], 4), scale_factor=4)[0, 0]
    """
    run = pasted(
        {
            "torch": channels_first.format(
                "torch", '.to("cuda" if torch.cuda.is_available() else "cpu")'
            ),
            "paddle": channels_first.format("paddle", ""),
            "tensorflow": """
            from tensorflow.keras import Input, Model, layers
            class Pad(layers.Layer):
                def call(self, x, skip):
                    return pad_like(x, skip)
            image = Input([None, None, 3])
            model = Model(image, Pad()(layers.UpSampling2D(4)(layers.MaxPooling2D(4)(image)), image))
            skip = tf.ones([2, 10, 15, 3])
            padded, divisible = model(skip)[0, ..., 0], model(skip[:, :8, :12])[0, ..., 0]
            resized = tf.image.resize(layers.MaxPooling2D(4)(skip), skip.shape[1:3])[0, ..., 0]
        """,
        }
    )
    assert_same(run.padded, np.pad(np.ones([8, 12]), [(0, 2), (0, 3)]), dtype="float32")
    assert_same(run.resized, np.ones([10, 15]), dtype="float32")
    assert_same(run.divisible, np.ones([8, 12]), dtype="float32")
