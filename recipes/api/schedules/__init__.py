"""Learning-rate schedules

Each row is the rate at each of ten steps. In PyTorch the scheduler holds the optimizer; in Paddle
and Keras the optimizer holds the schedule. Keras advances it at every update, so periods that
PyTorch code counts in epochs must be [converted to steps](training/step_schedule).

--- zh ---

学习率调度

每一行是连续十步的学习率。在 PyTorch 里是调度器持有优化器，在 Paddle 和 Keras 里是优化器持有调度器。Keras 每更新一次就前进一步，所以 PyTorch 代码里按 epoch 计的周期要[换算成步数](training/step_schedule)。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "lr_scheduler equivalent in Keras or Paddle",
        "cosine annealing in another framework",
        "learning rate curve differs after porting",
        "exponential or multi-step decay",
    ],
    "zh": [
        "lr_scheduler 在 Keras 和飞桨里的对应写法",
        "余弦退火怎么写",
        "迁移后学习率曲线不一样",
        "指数衰减、分段衰减",
    ],
}
CPU_ONLY = {
    "en": "A schedule is arithmetic on single numbers.",
    "zh": "学习率调度只是对单个数字做算术。",
}
NOTES = {
    "step_decay": {
        "en": "Keras decays smoothly unless `staircase=True`.",
        "zh": "不传 `staircase=True` 时，Keras 是连续衰减的。",
    },
    "milestones": {
        "en": "A milestone is the first step at the new rate; a Keras boundary is the last step at the old one.",
        "zh": "milestone 是使用新学习率的第一步；Keras 的边界则是使用旧学习率的最后一步。",
    },
    "cosine": {
        "en": "Keras's floor is a fraction of the base rate. Past the last step it stays there, while the others rise again.",
        "zh": "Keras 的下限是初始学习率的比例。走完之后它停在下限，另外两个则会重新上升。",
    },
    "cosine_restarts": {
        "en": "By default Keras doubles the period at each restart.",
        "zh": "Keras 默认每次重启都把周期加倍。",
    },
    "polynomial": {
        "en": "PyTorch ends at zero; by default the others end just above it.",
        "zh": "PyTorch 最终降到零；另外两个默认停在略高于零的值。",
    },
    "from_function": {
        "en": "PyTorch's and Paddle's function returns a factor; Keras's returns the rate itself.",
        "zh": "PyTorch 和 Paddle 的函数返回的是倍数，Keras 的返回学习率本身。",
    },
    "one_cycle": {
        "en": "PyTorch's final rate is a ratio and Paddle's is absolute. By default PyTorch also cycles the momentum, which the others cannot.",
        "zh": "最终学习率在 PyTorch 里按比例给出，在 Paddle 里是绝对值。PyTorch 默认还会让 momentum 一起循环，另外两个做不到。",
    },
    "reduce_on_plateau": {
        "en": "Keras acts when the bad epochs reach `patience`, the others when they exceed it. Keras's threshold is also absolute, not relative.",
        "zh": "没有改善的 epoch 数达到 `patience` 时 Keras 就会调整，另外两个要超过它才调整。Keras 的阈值也是绝对值，而不是相对值。",
    },
}
