"""A Keras model's input shape is fixed, so build the architecture a second time with the new shape, and copy the weights into it. Give `None` for
the height and width to leave them open.

--- zh ---

Keras 模型的输入形状是固定的，所以要按新形状把同样的结构再建一遍，然后把权重复制进去。高和宽写成 `None` 就不限尺寸。
"""

import keras
import numpy as np
import tensorflow as tf
from keras import layers


def remix_input(new: keras.Model, pretrained: keras.Model, mix: np.ndarray) -> None:
    """Copy the weights across. `mix[i, j]` is how much of new channel i goes to old channel j.

    The first weight must be an ungrouped `Conv2D`'s kernel, with no per-channel step before it.
    """
    kernel, *rest = pretrained.get_weights()
    new.set_weights([np.einsum("ij,hwjo->hwio", mix, kernel), *rest])


def build(channels: int) -> keras.Model:
    image = keras.Input([None, None, channels])
    pooled = layers.GlobalAveragePooling2D()(layers.Conv2D(8, 3, activation="relu")(image))
    return keras.Model(image, layers.Dense(5)(pooled))


keras.utils.set_random_seed(0)
tf.config.experimental.enable_tensor_float_32_execution(False)  # a GPU would round to TF32
pretrained, grey_model, depth_model = build(3), build(1), build(4)
remix_input(grey_model, pretrained, np.ones((1, 3)))
remix_input(depth_model, pretrained, np.eye(4, 3))

x = tf.random.normal([2, 8, 8, 4])
grey, copied = grey_model(x[..., :1]), pretrained(tf.repeat(x[..., :1], 3, -1))
with tf.GradientTape() as tape:
    depth, rgb = depth_model(x), pretrained(x[..., :3])
print("one channel equals three copies:", np.allclose(grey, copied, atol=1e-5))
print("four channels equal RGB alone:", np.allclose(depth, rgb, atol=1e-5))
learns = bool(np.any(tape.gradient(depth, depth_model.trainable_weights)[0][:, :, 3]))
print("the fourth channel has a gradient:", learns)
images = tf.random.normal([2, 20, 30, 1])
larger = grey_model(images)
print("on larger images:", list(images.shape), "gives", list(larger.shape))
