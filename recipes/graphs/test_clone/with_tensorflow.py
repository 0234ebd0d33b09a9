"""There is nothing to clone. Write a second function, with `training=False` and no optimizer. The
matching mistake is to reuse the training step because it already returns the loss.

--- zh ---

不需要克隆。另写一个函数，传 `training=False`，不调用优化器即可。与之对应的错误是：看训练函数正好返回 loss，就拿它
来测试。
"""

import keras
import tensorflow as tf

keras.utils.set_random_seed(1)
linear = keras.layers.Dense(1, use_bias=False, kernel_initializer=keras.initializers.Constant(2.0))
model = keras.Sequential([keras.Input([1]), keras.layers.Dropout(0.5), linear])
optimizer = keras.optimizers.SGD(0.1)
test_data = tf.ones([1000, 1])


@tf.function
def train_step(x: tf.Tensor) -> tf.Tensor:
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.square(model(x, training=True)))
    gradients = tape.gradient(loss, model.trainable_weights)
    optimizer.apply_gradients(zip(gradients, model.trainable_weights, strict=True))
    return loss


@tf.function
def test_step(x: tf.Tensor) -> tf.Tensor:
    return tf.reduce_mean(tf.square(model(x, training=False)))


sound = [round(float(test_step(test_data)), 2) for _ in range(3)]
print("test_step:", sound)
leaky = [round(float(train_step(test_data)), 2) for _ in range(3)]
print("train_step used as a test:", leaky)
damaged = [round(float(test_step(test_data)), 2) for _ in range(3)]
print("the sound test afterwards:", damaged)
