"""The loss is NaN: find the first bad value, and choose a remedy

A NaN spreads to everything that it touches, so the place where you notice it is seldom where it began.
An error from a histogram summary, for one, only means that the logged values were bad already. Have the
framework stop at the first result that is not finite.

**A formula may be at fault.** In float32 the sigmoid of 20 is exactly 1, so a hand-written cross-entropy
computes `0 * log(0)`, which is NaN, just when the model is most right. Use a loss that takes logits.

**Or training diverges.** The experiment causes that on scikit-learn's digits with a squared-error loss,
once by too high a rate and once by unscaled pixels, and tries four common remedies.

- [Clipping](training/clip_gradients) kept the loss finite in both cases, and the net learned.
- A lower rate cured the high rate. With raw pixels it stopped the NaN, but the net learned far less.
- BatchNorm cured the raw pixels, but not the high rate.
- Weight decay, at 0.01, helped with neither.

So a finite loss is not yet a cure: check the inputs' scale and the rate first. If only a rare batch is
to blame, [skip that step](training/skip_nonfinite).

--- zh ---

loss 变成 NaN：定位第一个异常值，再对症下药

NaN 会传染给所有沾上它的计算，所以发现它的地方往往不是它产生的地方。
比如写直方图 summary 时报错，只说明要记录的值早就坏了。
正确的做法是让框架在第一个非有限值出现时就停下来。

**可能是公式的问题。** float32 下 20 的 sigmoid 恰好等于 1，手写的交叉熵就会算出 `0 * log(0)`，也就是 NaN，
而且偏偏发生在模型预测得最准的时候。请改用直接接收 logits 的损失函数。

**也可能是训练发散了。** 实验在 scikit-learn 的手写数字上用平方误差损失，分别用过大的学习率和未归一化的像素制造发散，
再逐个尝试四种常见的办法。

- [梯度裁剪](training/clip_gradients)在两种情况下都避免了 NaN，网络也学得动。
- 调小学习率能解决学习率过大的问题；对未归一化的像素，它能止住 NaN，但准确率低得多。
- BN 能解决像素未归一化的问题，却解决不了学习率过大。
- 权重衰减（系数 0.01）对两种情况都没有帮助。

可见 loss 不再是 NaN 并不等于问题解决了，应该先检查输入的量级和学习率。如果只是个别 batch 出问题，
[跳过那一步](training/skip_nonfinite)即可。
"""

KIND = "experiment"
VARIES = True
CPU_ONLY = {"en": "Nets this small gain nothing from a GPU.", "zh": "网络很小，用 GPU 不会更快。"}
SYMPTOMS = {
    "en": [
        "loss becomes nan after a few steps",
        "Nan in summary histogram",
        "which operation produced the NaN",
        "training diverges and the loss explodes to inf",
        "log of zero in a hand-written cross-entropy",
    ],
    "zh": [
        "训练几步之后 loss 变成 nan",
        "报错 Nan in summary histogram",
        "怎么定位 NaN 出现在哪一步",
        "训练发散，损失爆炸变成 inf",
        "手写交叉熵出现 log(0)",
    ],
}
FIXES = [
    {
        "errors": ["There are NAN or INF", "Detected Infinity or NaN"],
        "fix": {
            "en": "The operation named gave the first bad value: check its inputs, use a loss that takes logits, and if training diverged, scale the data or lower the rate.",
            "zh": "报错里的算子最先产生了异常值：检查它的输入，改用接收 logits 的损失函数；如果是训练发散，就归一化数据或调低学习率。",
        },
    },
    {
        "errors": ["Nan in summary histogram", "The histogram is empty"],
        "fix": {
            "en": "The logged values were NaN already: find the first operation that gave one, and check the inputs' scale and the learning rate.",
            "zh": "记录的值本身已经是 NaN：找出最先产生 NaN 的算子，并检查输入的量级和学习率。",
        },
    },
]
PLOTS = [
    {
        "variable": "accuracy",
        "title": {
            "en": "Two causes of divergence, and each remedy alone",
            "zh": "两种发散原因下各种办法的效果",
        },
        "x": {"en": "Remedy", "zh": "办法"},
        "y": {"en": "Test accuracy", "zh": "测试准确率"},
    },
]
