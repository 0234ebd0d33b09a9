"""`model.weights` includes the statistics. The optimizers' `use_ema=True` is shorter, but it averages only the
trainable variables, and `fit` overwrites the model with them at the end.

--- zh ---

`model.weights` 包含统计量。给优化器传 `use_ema=True` 写起来更短，但它只平均可训练变量，而且 `fit` 结束时会用平均值覆盖模型。
"""

import keras
import tensorflow as tf

batches = [[2.0, 4.0, 9.0], [3.0, 8.0, 7.0], [-2.0, 5.0, 6.0], [4.0, 12.0, 5.0]]
target = 3.0
decay = 0.75


def update_average(average: keras.Model, model: keras.Model, decay: float) -> None:
    """Call this after every optimizer step. `average` starts as a clone with the model's weights.

    Keep it in float32: in half precision a decay near 1 rounds the update away.
    """
    for value, live in zip(average.weights, model.weights, strict=True):
        if tf.as_dtype(value.dtype).is_floating:
            mixed = decay * value + (1 - decay) * live
            value.assign(tf.where(tf.math.is_inf(value), value, mixed))  # 0 * -inf is NaN
        else:
            value.assign(live)


model = keras.Sequential(
    [keras.Input([1]), keras.layers.BatchNormalization(momentum=0.6, epsilon=1e-5)]
)
optimizer = keras.optimizers.SGD(0.1)
average = keras.models.clone_model(model)
average.set_weights(model.get_weights())  # a clone has new weights

for batch in tf.constant(batches):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.square(model(batch[:, None], training=True) - target))
    gradients = tape.gradient(loss, model.trainable_variables)
    optimizer.apply_gradients(zip(gradients, model.trainable_variables, strict=True))
    update_average(average, model, decay)

x = tf.constant([[8.0]])
results = {}
for name, each in {"live": model, "average": average}.items():
    _, bias, mean, _ = each.get_weights()
    results[name] = [bias.item(), mean.item(), each(x, training=False).numpy().item()]
    print("{:8} bias {:.3f}, running mean {:.3f}, prediction {:.3f}".format(name, *results[name]))
