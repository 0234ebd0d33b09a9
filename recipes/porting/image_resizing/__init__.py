"""Resize images the way the model was trained

A port with perfect weights still disagrees if it is fed other pixels. Most PyTorch image models
were trained on pictures that Pillow resized, and Pillow averages over all the pixels it merges.
The frameworks' own functions do not unless you pass `antialias=True`. With that and the same
filter, they come within a grey level here, since Pillow also rounds and clips to 8 bits as it goes.
For identical input use one resizer everywhere. The test picture is noise, which is a hard case.

Resizing inside a model, as in a decoder, has to match as well:

| PyTorch and Paddle `interpolate` | TensorFlow |
|---|---|
| `nearest`, the default | `tf.compat.v1.image.resize` with `nearest` |
| `nearest-exact`, not in Paddle | `tf.image.resize` with `nearest` |
| `bilinear` | `tf.image.resize`, the default |
| `bilinear` with `align_corners=True` | `tf.compat.v1.image.resize` with `align_corners=True` |
| `bicubic` with `antialias=True` | `tf.image.resize` with `bicubic` and `antialias=True` |

Plain `bicubic` is a different curve in TensorFlow, and does not match. When enlarging, it comes close
to PyTorch's antialiased one instead.

--- zh ---

按训练时的方式缩放图像

权重迁移得再准，输入的像素不一样，结果也对不上。多数 PyTorch 图像模型训练时用 Pillow 缩放图片，而 Pillow
会对合并到一起的所有像素加权平均；各框架自带的函数要传入 `antialias=True` 才会这样做。加上这个参数并选用相同的插值方式后，
本例的误差不到一个灰度级，剩下的差别来自 Pillow 在计算中会取整并截断到 8 位。想让输入完全相同，就处处使用同一个缩放实现。
测试图片是随机噪声，属于比较苛刻的情形。

模型内部的缩放（比如解码器里的上采样）同样要对齐：

| PyTorch 和 Paddle 的 `interpolate` | TensorFlow |
|---|---|
| `nearest`（默认） | `tf.compat.v1.image.resize`，选 `nearest` |
| `nearest-exact`（Paddle 没有） | `tf.image.resize`，选 `nearest` |
| `bilinear` | `tf.image.resize`（默认） |
| `bilinear` 加 `align_corners=True` | `tf.compat.v1.image.resize` 加 `align_corners=True` |
| `bicubic` 加 `antialias=True` | `tf.image.resize`，选 `bicubic` 并加 `antialias=True` |

不带抗锯齿的 `bicubic` 在 TensorFlow 里用的是另一条插值曲线，结果对不上；放大时，它反而接近 PyTorch 带抗锯齿的结果。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "accuracy drops after conversion although the weights match",
        "tf.image.resize differs from PIL and torchvision Resize",
        "F.interpolate and tf.image.resize give different results",
        "nearest neighbour picks other pixels in PyTorch",
        "bicubic upscaling does not match TensorFlow",
    ],
    "zh": [
        "权重完全一致，转换后精度却下降了",
        "tf.image.resize 和 PIL、torchvision 的 Resize 结果不一致",
        "F.interpolate 和 tf.image.resize 上采样结果对不上",
        "最近邻插值取到的像素不一样",
        "双三次插值和 TensorFlow 对不齐",
    ],
}
CPU_ONLY = {
    "en": "The standard of comparison is Pillow, which runs on the CPU, as input pipelines do.",
    "zh": "比对的基准是 Pillow，它和输入流水线一样在 CPU 上运行。",
}
KEEP = ["exact", "upsampled"]
