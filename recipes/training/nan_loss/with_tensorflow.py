"""`enable_check_numerics` stops at the first operation that returns an infinity or a NaN. The histogram
error is that of TensorFlow 1's `tf.summary.histogram`, whose operation is called directly here.

--- zh ---

`enable_check_numerics` 会在第一个产生 inf 或 NaN 的 op 处报错。直方图的那条报错来自 TensorFlow 1 的
`tf.summary.histogram`，这里直接调用了它底层的 op。
"""

import keras
import numpy as np
import tensorflow as tf
from keras import layers
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

seed = 0

# 1. Find the first bad value. A confident, correct prediction makes 0 * log(0).
logit, target = tf.constant([20.0]), tf.constant([1.0])


def naive_loss(logit: tf.Tensor, target: tf.Tensor) -> tf.Tensor:
    p = tf.sigmoid(logit)
    return -tf.reduce_mean(target * tf.math.log(p) + (1 - target) * tf.math.log(1 - p))


ordinary = naive_loss(tf.constant([2.0, -1.0]), tf.constant([1.0, 0.0]))
print(f"on moderate logits the formula works: {ordinary:.3f}")
naive = naive_loss(logit, target)
stable = keras.losses.binary_crossentropy(target, logit, from_logits=True)
print(f"from probabilities: {naive:.1f}, from logits: {stable:.1f}")
tf.debugging.enable_check_numerics()
try:
    naive_loss(logit, target)
except tf.errors.InvalidArgumentError as error:
    print(
        f"{type(error).__name__}:",
        next(line for line in error.message.split("\n") if "!!!" in line),
    )
tf.debugging.disable_check_numerics()

# 2. The logger may be the first to complain.
try:
    tf.raw_ops.HistogramSummary(tag="weights", values=tf.ones(3) * naive)
except tf.errors.InvalidArgumentError as error:
    print(f"{type(error).__name__}:", error.message.partition("}} ")[2])

# 3. Make training diverge with a high rate, and try three remedies.
images, labels = load_digits(return_X_y=True)
x_train, x_test, y_train, y_test = train_test_split(
    images / 16, labels, test_size=0.3, random_state=0
)

remedies = {
    "none": {},
    "weight decay": {"weight_decay": 0.01},
    "clipping": {"global_clipnorm": 1.0},
    "rate / 30": {"learning_rate": 0.3 / 30},
}
finite, scores = {}, {}
for remedy, options in remedies.items():
    keras.utils.set_random_seed(seed)
    hidden = [layers.Dense(64, "leaky_relu", kernel_initializer="he_normal") for _ in range(2)]
    model = keras.Sequential([*hidden, layers.Dense(10)])
    optimizer = keras.optimizers.SGD(**{"learning_rate": 0.3, "momentum": 0.9, **options})
    model.compile(optimizer, lambda wanted, got: tf.reduce_sum(tf.square(got - wanted), axis=1))
    history = model.fit(x_train, np.eye(10)[y_train], epochs=4, verbose=0)
    finite[remedy] = np.isfinite(history.history["loss"][-1])
    scores[remedy] = (model(x_test).numpy().argmax(1) == y_test).mean()
    print(f"{remedy}: loss is finite: {finite[remedy]}, test accuracy {scores[remedy]:.2f}")
