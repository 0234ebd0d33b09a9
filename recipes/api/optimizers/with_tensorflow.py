"""An optimizer meets its variables at the first step. `weight_decay` is always decoupled from the
gradient, as in AdamW.

--- zh ---

优化器到第一步才拿到变量。`weight_decay` 总是与梯度解耦，和 AdamW 一样。
"""

from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import optimizers

start = [4.0, -6.0, 5.0, -8.0]

curvature = np.array([1, 0.1, 1e-2, 1e-4], "float32")


def trained(
    optimizer: optimizers.Optimizer, scale: float = 1, halve_rate: bool = False, l2: float = 0
) -> tf.Tensor:
    weights = tf.Variable(start)
    for _ in range(5):
        with tf.GradientTape() as tape:
            loss = scale * tf.reduce_sum(curvature * tf.square(weights))
            loss += keras.regularizers.L2(l2)(weights)
        optimizer.apply_gradients([(tape.gradient(loss, weights), weights)])
        if halve_rate:
            optimizer.learning_rate = optimizer.learning_rate / 2
    return tf.identity(weights)


def scaled_step(optimizer: optimizers.Optimizer) -> tf.Tensor:
    weights = tf.Variable(start)
    with tf.GradientTape() as tape:
        loss = optimizer.scale_loss(tf.reduce_sum(tf.square(weights)))
    optimizer.apply_gradients([(tape.gradient(loss, weights), weights)])
    return tf.identity(weights)


class TorchSGD(optimizers.SGD):
    """Keeps the rate out of the velocity."""

    def update_step(self, gradient: tf.Tensor, variable: Any, learning_rate: Any) -> None:
        velocity = self.momentums[self._get_variable_index(variable)]
        self.assign(velocity, self.momentum * velocity + gradient)
        self.assign_sub(variable, learning_rate * velocity)


class TorchAdam(optimizers.Adam):
    """Adds epsilon after the bias correction."""

    def update_step(self, gradient: tf.Tensor, variable: Any, *rest: Any) -> None:
        epsilon, step = self.epsilon, tf.cast(self.iterations + 1, variable.dtype)
        self.epsilon = epsilon * tf.sqrt(1 - self.beta_2**step)
        super().update_step(gradient, variable, *rest)
        self.epsilon = epsilon


# One line per operation.
sgd = trained(optimizers.SGD(0.1))
sgd_momentum = trained(optimizers.SGD(0.1, momentum=0.9))
sgd_nesterov = trained(optimizers.SGD(0.1, momentum=0.9, nesterov=True))
sgd_weight_decay = trained(optimizers.SGD(0.1, momentum=0.9), l2=0.1 / 2)
sgd_weight_decay__lookalike = trained(optimizers.SGD(0.1, momentum=0.9, weight_decay=0.1))
sgd_changing_rate = trained(TorchSGD(0.1, momentum=0.9), halve_rate=True)
sgd_changing_rate__lookalike = trained(optimizers.SGD(0.1, momentum=0.9), halve_rate=True)
adam = trained(optimizers.Adam(0.1, beta_1=0.5, beta_2=0.99, epsilon=1e-8))
adam_tiny_gradients = trained(TorchAdam(0.1, epsilon=1e-8), scale=1e-4)
adam_tiny_gradients__lookalike = trained(optimizers.Adam(0.1, epsilon=1e-8), scale=1e-4)
adam_weight_decay = trained(TorchAdam(0.1, epsilon=1e-8), l2=0.1 / 2)
adam_weight_decay__lookalike = trained(optimizers.Adam(0.1, epsilon=1e-8, weight_decay=0.1))
adamw = trained(TorchAdam(0.1, epsilon=1e-8, weight_decay=0.01))
adamw__lookalike = trained(optimizers.AdamW(0.1))
amsgrad = trained(TorchAdam(0.5, beta_2=0.5, epsilon=1e-8, amsgrad=True))
rmsprop = trained(optimizers.RMSprop(0.01, rho=0.99, epsilon=1e-16))
rmsprop__lookalike = trained(optimizers.RMSprop(0.01))
rmsprop_epsilon = trained(optimizers.RMSprop(0.01, rho=0.9, epsilon=1e-7**2))
rmsprop_epsilon__lookalike = trained(optimizers.RMSprop(0.01, rho=0.9, epsilon=1e-7))
adagrad = trained(optimizers.Adagrad(0.5, initial_accumulator_value=0, epsilon=1e-20))
adagrad__lookalike = trained(optimizers.Adagrad(0.5))
adadelta = trained(optimizers.Adadelta(1.0, rho=0.9, epsilon=1e-6))
adadelta__lookalike = trained(optimizers.Adadelta())
adamax = trained(optimizers.Adamax(0.002, epsilon=1e-8))
adamax__lookalike = trained(optimizers.Adamax())
nadam = trained(optimizers.Nadam(0.1, epsilon=1e-8))
parameter_groups = trained(optimizers.SGD(0.05))
loss_scaling = scaled_step(optimizers.LossScaleOptimizer(optimizers.SGD(0.1)))
loss_scaling_old_name = scaled_step(optimizers.LossScaleOptimizer(optimizers.SGD(0.1)))
