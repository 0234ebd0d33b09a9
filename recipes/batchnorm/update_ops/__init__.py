"""The moving mean stays at zero: run BatchNorm's updates

Training looks fine, because it normalises with each batch's own statistics. Evaluation is nonsense,
because the stored mean is still 0 and the variance still 1. To diagnose it, print the stored mean
after some steps.

In TensorFlow 1 the updates are separate operations, which the loss does not depend on, so a session
never runs them unless you ask for `UPDATE_OPS`. Today the forward pass updates the statistics in all
three frameworks, provided that it runs in training mode. The usual slip is now a hand-written Keras
loop without `training=True`, or a PyTorch or Paddle model left in `eval()` after validation. Those
slips also stop the layer from using the batch's statistics in training.

If the statistics do move and evaluation is still poor, they may be
[stale](batchnorm/stale_statistics).

--- zh ---

moving_mean 一直是零：BN 的统计量没有更新

训练看起来一切正常，因为训练时用的是每个 batch 自己的统计量；一到测试结果就全错，因为保存的均值还是 0，方差还是 1。
排查方法很简单：训练几步之后把保存的均值打印出来。

在 TensorFlow 1 里，更新统计量是单独的 op，loss 并不依赖它们，不主动运行 `UPDATE_OPS`，session 就永远不会执行。
如今三个框架都在前向时顺带更新，前提是处于训练模式。现在常见的失误是手写 Keras 训练循环时漏了 `training=True`，
或者 PyTorch、Paddle 的模型验证完一直停在 `eval()`。这两种情况下，该层训练时也不会使用 batch 的统计量。

如果统计量确实在变，测试效果仍然很差，可能是[统计量滞后](batchnorm/stale_statistics)。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "moving_mean is all zeros and moving_variance all ones after training",
        "tf.layers.batch_normalization is wrong with training=False",
        "BatchNorm statistics do not update in a custom training loop",
        "forgot training=True inside GradientTape",
        "fit works but my own loop gives bad validation results",
    ],
    "zh": [
        "训练完 moving_mean 全是 0，moving_variance 全是 1",
        "is_training=False 时测试结果很差",
        "手写训练循环里 BN 的统计量不更新",
        "GradientTape 里忘了传 training=True",
        "用 fit 正常，自定义训练循环验证效果很差",
    ],
}
