"""Normalisation

Keras's epsilon is 1e-3 where the others' is 1e-5. Momentum weighs the new batch in PyTorch and the
old average in the others, and only PyTorch keeps an unbiased running variance: see [running
statistics](batchnorm/running_statistics).

--- zh ---

归一化

Keras 的 epsilon 是 1e-3，另外两个是 1e-5。momentum 在 PyTorch 里是新 batch 的权重，在另外两个框架里是旧均值的权重；而且只有 PyTorch 记录的是无偏的滑动方差，见[滑动统计量](batchnorm/running_statistics)。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "LayerNorm or GroupNorm gives other values in Keras",
        "BatchNorm arguments in another framework",
        "running variance differs between Paddle and PyTorch",
        "InstanceNorm equivalent",
    ],
    "zh": [
        "LayerNorm、GroupNorm 在 Keras 里结果不同",
        "BatchNorm 参数的对应关系",
        "Paddle 和 PyTorch 的滑动方差对不上",
        "InstanceNorm 等归一化层对照",
    ],
}
NOTES = {
    "batch_norm1d": {
        "en": "Outside `fit`, Keras normalises with the running statistics unless it is given `training=True`.",
        "zh": "在 `fit` 之外，不传 `training=True` 时 Keras 用的是滑动统计量。",
    },
    "batch_norm2d": {
        "en": "Keras's default epsilon is a hundred times PyTorch's.",
        "zh": "Keras 默认的 epsilon 是 PyTorch 的一百倍。",
    },
    "batch_norm_epsilon": {
        "en": "The second argument is epsilon in PyTorch and momentum in Paddle.",
        "zh": "第二个参数在 PyTorch 里是 epsilon，在 Paddle 里是 momentum。",
    },
    "running_mean": {
        "en": "Momentum in Paddle and Keras is 1 minus PyTorch's, in every batch normalisation layer and function.",
        "zh": "Paddle 和 Keras 的 momentum 等于 1 减去 PyTorch 的，所有 batch 归一化的层和函数都是如此。",
    },
    "running_variance": {
        "en": "Only PyTorch stores the unbiased variance. It matters where a channel has few values in a batch, and shows only in evaluation.",
        "zh": "只有 PyTorch 保存无偏方差。一个 batch 里每个通道的值很少时才有影响，而且要到评估时才看得出来。",
    },
    "batch_norm_function": {
        "en": "TensorFlow takes the shift before the scale.",
        "zh": "TensorFlow 的参数顺序是先平移、后缩放。",
    },
    "layer_norm": {
        "en": "Keras's default epsilon is a hundred times PyTorch's. Its first argument is an axis, not a size.",
        "zh": "Keras 默认的 epsilon 是 PyTorch 的一百倍。它的第一个参数是轴，不是大小。",
    },
    "layer_norm_without_weights": {
        "en": "Paddle 3.3.1 accepts `elementwise_affine`. In older versions set `weight_attr` and `bias_attr` to false.",
        "zh": "Paddle 3.3.1 接受 `elementwise_affine`。旧版本里请把 `weight_attr` 和 `bias_attr` 设为假。",
    },
    "rms_norm": {
        "en": "Paddle has no such layer: multiply this by a parameter that starts as ones.",
        "zh": "Paddle 没有这个层：把这个结果再乘以一个初值全为一的参数即可。",
    },
    "group_norm": {
        "en": "Keras's default epsilon is a hundred times PyTorch's.",
        "zh": "Keras 默认的 epsilon 是 PyTorch 的一百倍。",
    },
    "group_norm_without_weights": {
        "en": "Paddle 3.3.1 accepts `affine=False` and gives the right value, but without weights its gradient on a CPU is wrong. Pass constant ones.",
        "zh": "Paddle 3.3.1 接受 `affine=False`，数值也正确，但没有权重时它在 CPU 上的梯度是错的。请传入常量权重。",
    },
    "group_norm_function": {
        "en": "Use keywords: Paddle's third argument is epsilon.",
        "zh": "请用关键字传参：Paddle 的第三个参数是 epsilon。",
    },
    "instance_norm": {
        "en": "Paddle's layer keeps no running statistics, so its momentum has no effect. Its weight is saved as `scale`.",
        "zh": "Paddle 的这个层不记录滑动统计量，所以它的 momentum 不起作用。它的权重保存为 `scale`。",
    },
    "instance_norm_parameter_count": {
        "en": "By default PyTorch learns no scale or shift here, and the others do. The outputs agree until training starts.",
        "zh": "这个层在 PyTorch 里默认不学缩放和平移，在另外两个框架里则会学。开始训练之前，输出是一致的。",
    },
    "local_response_norm": {
        "en": "TensorFlow takes a radius, does not divide `alpha` by the window's size, and has another default `beta`.",
        "zh": "TensorFlow 接收的是半径，不会把 `alpha` 除以窗口大小，`beta` 的默认值也不同。",
    },
    "unit_length": {
        "en": "With no axis, TensorFlow normalises the whole tensor; the others take axis 1.",
        "zh": "不给轴时，TensorFlow 对整个张量归一化，另外两个取第 1 轴。",
    },
    "cosine_similarity": {
        "en": "Keras's is a loss, so it has the opposite sign.",
        "zh": "Keras 的是损失函数，所以符号相反。",
    },
}
NO_EQUIVALENT = {
    "sync_batch_norm": {
        "paddle": {
            "en": "Use `nn.SyncBatchNorm`, with 1 minus PyTorch's momentum. It has no CPU kernel, so it is not run here.",
            "zh": "用 `nn.SyncBatchNorm`，momentum 取 1 减去 PyTorch 的值。它没有 CPU kernel，所以这里没有运行。",
        },
    },
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "For images, Keras 2 uses a fused kernel that keeps the unbiased variance, as PyTorch does. Use the stock `BatchNormalization` there: `UnbiasedBatchNorm` would correct it twice.",
        "zh": "对图像输入，Keras 2 使用融合算子，保存的是无偏方差，与 PyTorch 一致。这时直接用自带的 `BatchNormalization`，用 `UnbiasedBatchNorm` 会修正两次。",
    },
}
