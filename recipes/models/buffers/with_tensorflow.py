"""The counterpart of a buffer is a weight that is not trainable. Under mixed precision Keras casts such a
weight for you, but not a constant. Assigning a tensor to `bias` raises nothing: the layer computes with it,
but trains and saves the old variable.

--- zh ---

与 buffer 对应的是不可训练的权重。混合精度下，Keras 会自动转换这种权重的类型，但不会转换常量。把张量赋给 `bias`
不会报错：层会用它来计算，可训练和保存的仍是原来的变量。
"""

import re

import tensorflow as tf
from tensorflow.keras import initializers, layers

mean, placeholder = [2.0, 3.0], [0.0, 0.0]
inputs = [[7.0, 5.0]]


def report(error: Exception) -> None:
    """Print the sentence that matters, without the names of the layer and the node before it."""
    message = re.sub(r"Exception encountered.*\s+|\{\{.*\}\} ", "", str(error))
    print(f"{type(error).__name__}: {message.splitlines()[0]}")


class Centre(layers.Layer):
    def __init__(self, mean: list[float], register: bool, dtype: str = "float32") -> None:
        super().__init__(dtype=dtype)
        if register:
            start = initializers.Constant(mean)
            self.mean = self.add_weight(name="mean", shape=[2], initializer=start, trainable=False)
        else:
            self.mean = tf.constant(mean)

    def call(self, x: tf.Tensor) -> tf.Tensor:
        return x - self.mean


x = tf.constant(inputs)

loaded = {}
for name, register in {"attribute": False, "weight": True}.items():
    model = Centre(placeholder, register)
    model.set_weights(Centre(mean, register).get_weights())
    loaded[name] = model(x)
    print(f"{name}: {loaded[name].numpy().tolist()} after loading")
    try:
        mixed = Centre(mean, register, "mixed_float16")(x)
        print("under mixed precision:", mixed.dtype.name)
    except tf.errors.InvalidArgumentError as error:
        report(error)
print("trainable weights:", len(model.trainable_weights))

dense = layers.Dense(1)
dense.build(x.shape)
column = tf.constant(mean)[:, None]
dense.kernel.assign(column)
weight = dense.kernel.numpy().T.tolist()
print("copied in:", weight)
try:
    dense.kernel = column
except AttributeError as error:
    report(error)

dense.bias = tf.constant([4.0])
output, saved = dense(x), dense.get_weights()[-1]
print("with a tensor as the bias:", output.numpy(), "but the saved bias is", saved)
