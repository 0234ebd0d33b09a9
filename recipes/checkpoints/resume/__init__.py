"""Resume training exactly where it stopped

A resumed run is right when it ends with the very weights of a run that never stopped. That takes more
than the model: the optimizer's moments, the position in the learning-rate schedule, the loss scaler of
mixed precision, and the state of the random generators behind dropout and shuffling. Store the epoch
and the loss beside them, and return to training mode after any evaluation.

Each script trains to the end and saves half-way. It then starts itself in a **new process**, resumes
with everything, and again with one part left out each time. No omission raises an error; each just
ends somewhere else.

A job can be killed while it saves. Write to another name and then rename, so that the previous
checkpoint survives until the new one is whole. If your data pipeline draws from Python's or NumPy's
generator, save those states too. On a GPU, bit-exactness also needs deterministic kernels.

--- zh ---

断点续训，结果与不中断完全一致

续训做对了没有，标准是最终权重和一口气训完的完全相同。只存模型是不够的，还要存优化器的动量、学习率调度走到了哪一步、
混合精度的 loss scaler，以及 dropout 和数据打乱所用的随机数状态。epoch 和 loss 也一并记下；做过评估之后，别忘了切回
训练模式。

每个脚本先完整训练一遍，在中途保存；然后在**新进程**里重新启动自己，先恢复全部状态续训一次，再每次少恢复一项。少了哪一项
都不会报错，只是训出来的结果不一样。

任务可能正好在保存时被杀掉。先写到另一个文件名再重命名，新文件写完之前，旧的 checkpoint 就一直完好。如果数据处理用到了
Python 或 NumPy 的随机数，它们的状态也要保存。在 GPU 上要做到逐位一致，还得使用确定性的算子。
"""

KIND = "howto"
VARIES = True
SYMPTOMS = {
    "en": [
        "loss jumps after resuming from a checkpoint",
        "resumed training gives different results",
        "continue training after an interruption",
        "checkpoint is corrupt after the job was killed",
        "restored optimizer fails at the next step in Paddle",
        "what to save in order to restart training",
    ],
    "zh": [
        "断点续训后 loss 突然升高",
        "恢复训练后结果无法复现",
        "训练中断后接着训练",
        "保存到一半被杀，checkpoint 损坏",
        "飞桨加载优化器状态后下一步报错",
        "断点续训需要保存哪些东西",
    ],
}
FIXES = [
    {
        "errors": ["Optimizer set error"],
        "fix": {
            "en": "The automatic parameter names have moved on: resume in a new process, or build the model and take the first step under `paddle.utils.unique_name.guard()`.",
            "zh": "参数的自动编号变了：在新进程里恢复，或者把建模型和第一步更新都放进 `paddle.utils.unique_name.guard()`。",
        },
    },
]
VERSIONS = {
    "paddle 2.6.2": {
        "en": "The state from `paddle.get_rng_state()` does not survive pickling, so a resumed run draws other shuffles and dropout masks and is not exact. Call `paddle.seed(seed + epoch)` at the start of each epoch instead.",
        "zh": "`paddle.get_rng_state()` 返回的状态经过 pickle 之后无法还原，所以续训时的数据顺序和 dropout 掩码都变了，结果对不齐。可以改为在每个 epoch 开头调用 `paddle.seed(seed + epoch)`。",
    },
}
