"""Pillow and Matplotlib want the channels last, on the CPU and without a gradient. NumPy has no bfloat16, hence
the `float()`.

--- zh ---

Pillow 和 Matplotlib 要求通道在最后，数据在 CPU 上且不带梯度。NumPy 没有 bfloat16，所以要先 `float()`。
"""

import tempfile

import numpy as np
import torch
from PIL import Image


def to_picture(image: torch.Tensor, mean: float | tuple = 0, std: float | tuple = 1) -> Image.Image:
    """From (1, 3 or 4 channels, height, width), normalised by `mean` and `std` from 0 to 1."""
    pixels = image.float().permute(1, 2, 0).numpy(force=True) * std + mean
    pixels = (pixels.clip(0, 1) * 255).round().astype("uint8")
    return Image.fromarray(pixels[..., 0] if pixels.shape[-1] == 1 else pixels)


def to_palette_picture(mask: torch.Tensor, colours: list[tuple[int, int, int]]) -> Image.Image:
    """From (height, width) class ids below 256, with a colour for each class. Save it as PNG."""
    picture = Image.fromarray(mask.numpy(force=True).astype("uint8"))
    picture.putpalette(np.resize(np.uint8(colours), (256, 3)).tobytes())  # a short one loses ids
    return picture


device = "cuda" if torch.cuda.is_available() else "cpu"
image = torch.tensor([[[0.25, 0.999, 1.02]]], device=device)  # a model's output overshoots
wrapped = (image[0].numpy(force=True) * 255).astype("uint8")
pixels = np.array(to_picture(image))
print("cast:", wrapped, "clipped and rounded:", pixels)

mask = torch.tensor([[0, 1, 2]], device=device)
with tempfile.TemporaryDirectory() as folder:
    path = f"{folder}/mask.png"
    to_palette_picture(mask, [(0, 0, 0), (128, 0, 0), (0, 128, 0)]).save(path)
    greys = np.array(Image.open(path).convert("L"))  # the brightness of each colour
    ids = np.array(Image.open(path))
    shown = np.array(Image.open(path).convert("RGB"))
print("mask read as grey:", greys, "read as it is:", ids)
print("colours that a viewer shows:", shown[0].tolist())
