"""`tf.clip_by_global_norm` turns every element into NaN on purpose, to signal the fault. Under mixed
precision, `LossScaleOptimizer` already skips such steps.

--- zh ---

`tf.clip_by_global_norm` 是有意把所有元素都变成 NaN 的，以此表明出了问题。混合精度训练时，`LossScaleOptimizer`
本身就会跳过这样的步骤。
"""

import keras
import tensorflow as tf

gradients = [[3.0, 4.0], [float("inf"), 1.0], [0.6, -0.8]]  # one for each step


def train(skip: bool) -> tf.Variable:
    weight = tf.Variable([0.0, 0.0])
    optimizer = keras.optimizers.SGD(0.1, momentum=0.9)
    for step, gradient in enumerate(gradients):
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(weight * gradient)
        clipped, norm = tf.clip_by_global_norm(tape.gradient(loss, [weight]), 1.0)
        if skip and not tf.math.is_finite(norm):
            print(f"skipped step {step}: {gradient} clips to {clipped[0].numpy().tolist()}")
            continue
        optimizer.apply_gradients(zip(clipped, [weight], strict=True))
    return weight


ruined = train(skip=False)
print("clipping alone:", ruined.numpy().round(3))

saved = train(skip=True)
print("with skipping:", saved.numpy().round(3))
