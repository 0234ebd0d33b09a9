"""Stop when the validation loss stops improving, and keep the best weights

Validate after every epoch, and stop once `patience` epochs in a row have failed to beat the best loss by
`min_delta`. By then the model is that many epochs past its best, so stopping is only half the job: restore the best
weights as well. They must be a [real copy](models/snapshot), since a `state_dict()` follows the training.
An epoch that improves by less than `min_delta` is not kept, even if its loss is the lowest.

Below, the training data pull one weight towards 4 while the validation data want 2.3, which is overfitting in
miniature. All three frameworks stop at the same epoch with the same weight. Keras has a callback for it; in a
PyTorch or Paddle loop it takes a few lines.

The best validation loss is a little optimistic, because you chose by it, so report a separate test set. To lower
the rate before giving up, see [plateaus](optimizers/plateau).

--- zh ---

验证集 loss 不再下降就早停，并保留最好的权重

每个 epoch 之后验证一次；连续 `patience` 个 epoch 都没能比最好的 loss 再低 `min_delta`，就停止训练。这时模型已经比最佳状态多训了
这么多个 epoch，所以光停下来还不够，还要恢复最好的权重。保存的必须是[真正的副本](models/snapshot)，因为 `state_dict()`
会跟着训练一起变。改善幅度不到 `min_delta` 的 epoch 不会被保存，哪怕它的 loss 是最低的。

下面的例子里，训练集把一个权重往 4 拉，验证集想要的却是 2.3，算是过拟合的缩影。三个框架停在同一个 epoch，得到同一个权重。
Keras 有现成的回调；在 PyTorch 或 Paddle 的循环里自己写也只要几行。

最好的验证 loss 会略偏乐观，因为模型正是按它挑出来的，汇报结果请另用测试集。想在放弃之前先降低学习率，见
[按指标衰减学习率](optimizers/plateau)。
"""

KIND = "howto"
SNIPPET = {"torch": ["EarlyStopping"], "paddle": ["EarlyStopping"]}
LINES = {
    "all": ["\nstopper = ", "for _ in range(100)", "\nstopper.restore()"],
    "tensorflow": ["\nstopper = ", "\nhistory = "],
}
SYMPTOMS = {
    "en": [
        "early stopping with patience",
        "validation loss rises while training loss falls",
        "after EarlyStopping the model is not the best one",
        "EarlyStopping never triggers",
        "save only the best model, by its validation score",
        "my model overfits: training accuracy is high and test accuracy is low",
        "how many epochs should I train for",
        "what monitor, min_delta and restore_best_weights do",
    ],
    "zh": [
        "早停法怎么实现，提前终止训练",
        "训练 loss 下降，验证 loss 上升，过拟合",
        "早停之后得到的不是最优模型",
        "EarlyStopping 不生效",
        "按验证集的指标只保存最好的模型",
        "模型过拟合：训练集准确率高，测试集准确率低",
        "到底该训练多少个 epoch",
        "monitor、min_delta 和 restore_best_weights 有什么用",
    ],
}
FIXES = [
    {
        "errors": ["Early stopping conditioned on metric"],
        "fix": {
            "en": "Pass `validation_data` to `fit`, or set `monitor` to one of the metrics that the warning lists.",
            "zh": "给 `fit` 传入 `validation_data`，或者把 `monitor` 改成警告里列出的某个指标。",
        },
    },
]
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "Keras 2 restores the best weights only if it stops early. If the epochs run out first, you are left with the last ones, so call `model.set_weights` with the callback's `best_weights` yourself. It reports a missing metric in TensorFlow's log, not as a Python warning.",
        "zh": "Keras 2 只在真正触发早停时才恢复最好的权重。如果 epoch 先跑完了，留下的是最后的权重，需要自己把回调的 `best_weights` 传给 `model.set_weights`。另外，找不到监控指标时它只写进 TensorFlow 的日志，不发 Python 警告。",
    },
}
