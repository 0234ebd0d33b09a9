"""Pooling

Pooling ports cleanly until there is padding, or a window that does not fit. PyTorch counts padded
zeros in an average and Paddle does not. TensorFlow's `SAME` pads only as much as it must, and more
at the end than at the start.

--- zh ---

池化

池化本身很好迁移，麻烦出在 padding 和放不下的窗口上。求平均时 PyTorch 把补的零也算进去，Paddle 不算；TensorFlow 的 `SAME` 只补必需的那么多，而且末尾补得比开头多。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "average pooling differs at the edges",
        "count_include_pad or exclusive",
        "adaptive pooling equivalent in TensorFlow",
        "pooled output has another size, ceil_mode",
    ],
    "zh": [
        "平均池化在边缘处结果不一样",
        "count_include_pad 和 exclusive 的关系",
        "自适应池化在 TensorFlow 里怎么写",
        "池化后的尺寸不对，ceil_mode",
    ],
}
NOTES = {
    "max_pool_padded": {
        "en": "On an even size `SAME` pads only the end, so every window is shifted. Give the padding explicitly.",
        "zh": "边长为偶数时 `SAME` 只在末尾补，所有窗口都会错位。请显式给出 padding。",
    },
    "max_pool_ceil_mode": {
        "en": "`SAME` matches `ceil_mode` only where it pads nothing at the start, as with this window of 2.",
        "zh": "只有 `SAME` 不在开头补的时候（比如这里窗口为 2），它才等同于 `ceil_mode`。",
    },
    "max_pool_dilated": {
        "en": "The fourth argument is `dilation` in PyTorch and `return_mask` in Paddle, whose pooling has no dilation.",
        "zh": "第四个参数在 PyTorch 里是 `dilation`，在 Paddle 里是 `return_mask`；Paddle 的池化不支持 dilation。",
    },
    "max_pool_indices": {
        "en": "PyTorch numbers the positions within one channel; TensorFlow numbers the channels too. Paddle's indices are int32.",
        "zh": "PyTorch 只在单个通道内给位置编号，TensorFlow 把通道也编了进去。Paddle 的下标是 int32。",
    },
    "avg_pool_padded": {
        "en": "PyTorch divides by the whole window. Paddle by default, and TensorFlow always, leave the padding out, so the borders differ. Pass `exclusive=False` in Paddle, and pad first in TensorFlow.",
        "zh": "PyTorch 除以整个窗口的大小；Paddle 默认不计 padding，TensorFlow 则始终不计，所以边缘的结果不同。Paddle 里传 `exclusive=False`，TensorFlow 里先手动补零。",
    },
    "avg_pool_ignoring_padding": {
        "en": "PyTorch's `count_include_pad` and Paddle's `exclusive` stand in the same position and mean the opposite.",
        "zh": "PyTorch 的 `count_include_pad` 和 Paddle 的 `exclusive` 位置相同，含义相反。",
    },
}
