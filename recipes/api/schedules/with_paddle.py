"""A scheduler takes the base rate, and is passed as the optimizer's `learning_rate`. You still call
its `step`.

--- zh ---

调度器接收初始学习率，再作为优化器的 `learning_rate` 传入。它的 `step` 仍然要自己调用。
"""

import numpy as np
import paddle
from paddle.optimizer import lr

base = 0.5
losses = (3, 2, 2, 2, 2, 1, 1, 1, 1, 1)


def rates(scheduler: lr.LRScheduler) -> np.ndarray:
    optimizer = paddle.optimizer.SGD(
        scheduler, parameters=[paddle.create_parameter([1], "float32")]
    )
    seen = []
    for loss in losses:
        seen.append(float(optimizer.get_lr()))
        optimizer.step()
        if isinstance(scheduler, lr.ReduceOnPlateau):
            scheduler.step(loss)
        else:
            scheduler.step()
    return np.array(seen)


# One line per operation.
step_decay = rates(lr.StepDecay(base, step_size=3, gamma=0.5))
milestones = rates(lr.MultiStepDecay(base, [3, 7], gamma=0.1))
exponential = rates(lr.ExponentialDecay(base, gamma=0.8))
cosine = rates(lr.CosineAnnealingDecay(base, T_max=10, eta_min=0.1))
cosine_restarts = rates(lr.CosineAnnealingWarmRestarts(base, T_0=4))
linear = rates(lr.LinearLR(base, total_steps=4, start_factor=0.2))
polynomial = rates(lr.PolynomialDecay(base, 8, end_lr=0, power=2))
polynomial__lookalike = rates(lr.PolynomialDecay(base, 8, power=2))
constant_factor = rates(lr.PiecewiseDecay([3], [0.2 * base, base]))
warmup_then_cosine = rates(lr.LinearWarmup(lr.CosineAnnealingDecay(base, 7), 3, 0.1 * base, base))
from_function = rates(lr.LambdaDecay(base, lambda step: 1 / (1 + step)))
multiplicative = rates(lr.MultiplicativeDecay(base, lambda step: 0.9))
one_cycle = rates(lr.OneCycleLR(base, total_steps=10, end_learning_rate=base / 25 / 1e4))
one_cycle__lookalike = rates(lr.OneCycleLR(base, total_steps=10))
cyclic = rates(lr.CyclicLR(0.1, base, step_size_up=3))
reduce_on_plateau = rates(lr.ReduceOnPlateau(base, factor=0.5, patience=1))
