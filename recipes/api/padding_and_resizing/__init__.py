"""Padding and resizing

PyTorch lists padding from the last axis backwards, TensorFlow from the first, and Paddle either
way, depending on the length of the list. Resizing differs in where a pixel's centre is taken to be.

--- zh ---

填充与缩放

PyTorch 的 padding 从最后一个轴往前写，TensorFlow 从第一个轴往后写，Paddle 则视列表的长度而定。缩放的区别在于把像素的中心定在哪里。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "F.pad pads the wrong axis after porting",
        "order of the padding list",
        "grid_sample gives other values in Paddle, align_corners",
        "interpolate or upsample in another framework",
    ],
    "zh": [
        "迁移后 F.pad 补错了维度",
        "pad 参数的顺序",
        "grid_sample 的结果和 PyTorch 不一致，align_corners 默认值",
        "插值、上采样的对应写法",
    ],
}
FIXES = [
    {
        "errors": ["Default grid_sample and affine_grid behavior has changed"],
        "fix": {
            "en": "Pass `align_corners` to both `grid_sample` and `affine_grid`, with the value that the model was trained with; Paddle defaults to `True`.",
            "zh": "给 `grid_sample` 和 `affine_grid` 都显式传入 `align_corners`，取值与训练时一致；Paddle 的默认值是 `True`。",
        },
    },
]
NOTES = {
    "pad_images": {
        "en": "PyTorch's list is left, right, top, bottom.",
        "zh": "PyTorch 的列表顺序是左、右、上、下。",
    },
    "pad_every_axis": {
        "en": "A list that covers every axis starts at the last in PyTorch, and at the first in the others. `pad_from_left_axis=False` gives Paddle the order of PyTorch.",
        "zh": "列表覆盖所有轴时，PyTorch 从最后一个轴写起，另外两个从第一个轴写起。给 Paddle 传 `pad_from_left_axis=False`，顺序就和 PyTorch 一样了。",
    },
    "pad_replicate": {
        "en": "`SYMMETRIC` repeats the edge only for a padding of one pixel; beyond that it mirrors.",
        "zh": "`SYMMETRIC` 只在补一个像素时等于重复边缘，再往外就是镜像。",
    },
    "zero_pad_layer": {
        "en": "Keras takes top and bottom first; the others take left and right first.",
        "zh": "Keras 先写上下，另外两个先写左右。",
    },
    "resize_nearest": {
        "en": "PyTorch's `nearest` ignores pixel centres, as TensorFlow 1 did. `tf.image.resize` matches `nearest-exact`, and is bilinear by default.",
        "zh": "PyTorch 的 `nearest` 不考虑像素中心，和 TensorFlow 1 一样。`tf.image.resize` 对应的是 `nearest-exact`，而且默认是双线性插值。",
    },
    "resize_bicubic": {
        "en": "TensorFlow uses another cubic, and treats the border differently.",
        "zh": "TensorFlow 用的三次核不同，对边界的处理也不同。",
    },
    "resize_area": {
        "en": "PyTorch's `area` is adaptive average pooling.",
        "zh": "PyTorch 的 `area` 就是自适应平均池化。",
    },
    "grid_sample": {
        "en": "`align_corners` is false by default in PyTorch, which warns when it is left out, and true in Paddle. Pass it in both.",
        "zh": "`align_corners` 在 PyTorch 里默认为假（不传会有警告），在 Paddle 里默认为真。两边都请显式传入。",
    },
    "affine_grid": {
        "en": "`align_corners` is false by default in PyTorch and true in Paddle.",
        "zh": "`align_corners` 在 PyTorch 里默认为假，在 Paddle 里默认为真。",
    },
}
