"""Pillow and Matplotlib want the channels last. Cast before `numpy()`, which gives the raw bits of a bfloat16
tensor as integers.

--- zh ---

Pillow 和 Matplotlib 要求通道在最后。调用 `numpy()` 之前先转类型，否则 bfloat16 张量得到的是按整数解释的原始比特。
"""

import tempfile

import numpy as np
import paddle
from PIL import Image


def to_picture(
    image: paddle.Tensor, mean: float | tuple = 0, std: float | tuple = 1
) -> Image.Image:
    """From (1, 3 or 4 channels, height, width), normalised by `mean` and `std` from 0 to 1."""
    pixels = image.astype("float32").transpose([1, 2, 0]).numpy() * std + mean
    pixels = (pixels.clip(0, 1) * 255).round().astype("uint8")
    return Image.fromarray(pixels[..., 0] if pixels.shape[-1] == 1 else pixels)


def to_palette_picture(mask: paddle.Tensor, colours: list[tuple[int, int, int]]) -> Image.Image:
    """From (height, width) class ids below 256, with a colour for each class. Save it as PNG."""
    picture = Image.fromarray(mask.numpy().astype("uint8"))
    picture.putpalette(np.resize(np.uint8(colours), (256, 3)).tobytes())  # a short one loses ids
    return picture


image = paddle.to_tensor([[[0.25, 0.999, 1.02]]])  # a model's output overshoots
wrapped = (image[0].numpy() * 255).astype("uint8")
pixels = np.array(to_picture(image))
print("cast:", wrapped, "clipped and rounded:", pixels)

mask = paddle.to_tensor([[0, 1, 2]])
with tempfile.TemporaryDirectory() as folder:
    path = f"{folder}/mask.png"
    to_palette_picture(mask, [(0, 0, 0), (128, 0, 0), (0, 128, 0)]).save(path)
    greys = np.array(Image.open(path).convert("L"))  # the brightness of each colour
    ids = np.array(Image.open(path))
    shown = np.array(Image.open(path).convert("RGB"))
print("mask read as grey:", greys, "read as it is:", ids)
print("colours that a viewer shows:", shown[0].tolist())
