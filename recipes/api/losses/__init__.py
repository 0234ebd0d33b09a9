"""Losses

Keras takes the target first, and probabilities unless told `from_logits=True`. PyTorch and Paddle
take the prediction first. Beyond that, losses differ in what the mean is taken over.

--- zh ---

损失函数

Keras 的第一个参数是目标，而且不传 `from_logits=True` 就把输入当作概率。PyTorch 和 Paddle 的第一个参数是预测。除此之外，区别主要在于对什么求平均。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "loss value differs between frameworks for the same input",
        "CrossEntropyLoss equivalent in Keras or Paddle",
        "smooth L1 is smaller in Paddle, Huber delta or beta",
        "order of prediction and target in a loss",
    ],
    "zh": [
        "同样的输入，损失值却对不上",
        "CrossEntropyLoss 在 Keras 和飞桨里怎么写",
        "SmoothL1Loss 和 Huber 损失差一个系数",
        "损失函数里预测值和标签谁在前",
    ],
}
NOTES = {
    "cross_entropy": {
        "en": "Without `from_logits=True`, Keras clips the logits as if they were probabilities.",
        "zh": "不传 `from_logits=True` 时，Keras 会把 logits 当作概率来截断。",
    },
    "cross_entropy_ignoring_padding": {
        "en": "PyTorch's mean is over the labels that count. With a negative `ignore_index`, as by default, Paddle divides by all of them, as does a plain mean of Keras's function.",
        "zh": "PyTorch 只对有效的标签求平均。`ignore_index` 为负数时（默认就是），Paddle 会除以全部标签的个数；对 Keras 的函数直接求平均也是如此。",
    },
    "cross_entropy_class_weights": {
        "en": "PyTorch divides by the sum of the weights used; Keras by default divides by the batch size.",
        "zh": "PyTorch 除以所用权重之和；Keras 默认除以 batch 大小。",
    },
    "cross_entropy_per_pixel": {
        "en": "The classes lie on axis 1 in PyTorch and on the last axis in the others.",
        "zh": "类别在 PyTorch 里位于第 1 轴，在另外两个框架里位于最后一个轴。",
    },
    "binary_cross_entropy": {
        "en": "Keras takes the target first, and accepts the two the wrong way round.",
        "zh": "Keras 的第一个参数是目标，传反了也不会报错。",
    },
    "binary_cross_entropy_per_element": {
        "en": "The function in `keras.losses` averages the last axis; the one in `keras.ops` does not.",
        "zh": "`keras.losses` 里的函数会对最后一个轴求平均，`keras.ops` 里的不会。",
    },
    "sigmoid_focal_loss": {
        "en": "Keras ignores `alpha` unless class balancing is on. Paddle sums by default.",
        "zh": "不打开类别平衡时，Keras 会忽略 `alpha`。Paddle 默认求和。",
    },
    "squared_error_summed": {
        "en": "Keras averages the last axis before it sums.",
        "zh": "Keras 先对最后一个轴求平均，再求和。",
    },
    "absolute_error_per_element": {
        "en": "Even with no reduction, Keras averages the last axis.",
        "zh": "即使不做归约，Keras 也会对最后一个轴求平均。",
    },
    "smooth_l1": {
        "en": "Paddle's default is the Huber loss, which is `beta` times PyTorch's smooth L1. Pass `is_huber=False` to match, or divide by the threshold.",
        "zh": "Paddle 默认算的是 Huber 损失，等于 PyTorch 的 smooth L1 乘以 `beta`。传 `is_huber=False` 即可对齐，也可以自己除以阈值。",
    },
    "kl_divergence": {
        "en": "The prediction is log-probabilities in PyTorch and Paddle, and probabilities in Keras.",
        "zh": "预测值在 PyTorch 和 Paddle 里是对数概率，在 Keras 里是概率。",
    },
    "ctc": {
        "en": "PyTorch takes log-probabilities and the others take logits. The mean in PyTorch and Paddle first divides each loss by its target's length.",
        "zh": "PyTorch 接收对数概率，另外两个接收 logits。PyTorch 和 Paddle 求平均之前，会先把每个损失除以目标的长度。",
    },
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "There is no `mean_with_sample_weight` reduction. Sum the weighted losses and divide by the sum of the weights.",
        "zh": "没有 `mean_with_sample_weight` 这种归约方式。请把加权后的损失求和，再除以权重之和。",
    },
    "paddle 2.6.2": {
        "en": "On the CPU `pos_weight` gives too small a loss for a positive label with a negative logit, without any error. For hard labels pass `weight=1 + (pos_weight - 1) * label` instead. `cross_entropy` here leaves ignored labels out of its mean, as PyTorch does, so that loss changes when you upgrade.",
        "zh": "在 CPU 上，正样本的 logit 为负时，`pos_weight` 算出的损失偏小，而且不报错。硬标签可以改传 `weight=1 + (pos_weight - 1) * label`。这个版本的 `cross_entropy` 求平均时不计被忽略的标签，与 PyTorch 一致，所以升级之后这项损失会变。",
    },
}
