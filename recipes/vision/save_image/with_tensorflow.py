"""`array_to_img` and `save_img` **stretch** each image so that its darkest value is 0 and its brightest 255. That hides a
wrong range, and changes a mask's classes. With `scale=False` they only cast, so an image from 0 to 1 comes out
black. `convert_image_dtype` wraps round unless you pass `saturate=True`.

`decode_png` and `load_img` replace a palette's ids by their colours. Read such a mask with Pillow.

--- zh ---

`array_to_img` 和 `save_img` 会**拉伸**每张图，让最暗的值变成 0、最亮的变成 255。这既掩盖了取值范围的错误，也会改掉掩码里的类别。传
`scale=False` 时它们只做类型转换，0 到 1 的图片就成了全黑。`convert_image_dtype` 不传 `saturate=True` 也会溢出回绕。

`decode_png` 和 `load_img` 会把调色板图里的编号换成对应的颜色，这类掩码要用 Pillow 读。
"""

import tempfile

import keras
import numpy as np
import tensorflow as tf
from PIL import Image


def to_picture(image: tf.Tensor, mean: float | tuple = 0, std: float | tuple = 1) -> Image.Image:
    """From (height, width, 1, 3 or 4 channels), normalised by `mean` and `std` from 0 to 1."""
    pixels = tf.round(tf.clip_by_value(tf.cast(image, tf.float32) * std + mean, 0, 1) * 255)
    return keras.utils.array_to_img(pixels, scale=False)


def to_palette_picture(mask: tf.Tensor, colours: list[tuple[int, int, int]]) -> Image.Image:
    """From (height, width) class ids below 256, with a colour for each class. Save it as PNG."""
    picture = Image.fromarray(np.asarray(mask).astype("uint8"))
    picture.putpalette(np.resize(np.uint8(colours), (256, 3)).tobytes())  # a short one loses ids
    return picture


image = tf.constant([[[0.25], [0.999], [1.02]]])  # a model's output overshoots
with tf.device("CPU"):  # what an overflowing cast gives depends on the device
    wrapped = tf.image.convert_image_dtype(image[..., 0], tf.uint8)
pixels = np.array(to_picture(image))
print("cast:", wrapped.numpy(), "clipped and rounded:", pixels)
stretched = np.array(keras.utils.array_to_img(image))
print("array_to_img:", stretched)

mask = tf.constant([[0, 1, 2]])
with tempfile.TemporaryDirectory() as folder:
    path = f"{folder}/mask.png"
    keras.utils.save_img(path, mask[..., None])
    renumbered = np.array(Image.open(path))
    to_palette_picture(mask, [(0, 0, 0), (128, 0, 0), (0, 128, 0)]).save(path)
    greys = tf.io.decode_png(tf.io.read_file(path), channels=1)  # the brightness of each colour
    ids = np.array(Image.open(path))
    shown = np.array(Image.open(path).convert("RGB"))
print("mask after save_img:", renumbered)
print("mask read as grey:", greys.numpy()[..., 0], "read as it is:", ids)
print("colours that a viewer shows:", shown[0].tolist())
