"""State that must change belongs in a `tf.Variable`. `tf.print` is an operation, so it runs on every
call. The same rules hold for a function given to `Dataset.map`.

--- zh ---

需要变化的状态应放进 `tf.Variable`。`tf.print` 是一个算子，每次调用都会执行。传给 `Dataset.map` 的函数也遵循
同样的规则。
"""

import sys

import numpy as np
import tensorflow as tf

value = 3.0

rng = np.random.default_rng(0)
x = tf.constant(value)
factor, calls, history = 10.0, 0, []


@tf.function
def step(x: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    global calls
    print("print ran")
    calls += 1
    history.append(x)
    return x * factor, x + rng.random()


first = step(x)
factor = 100.0
second = step(x)
print(f"traced: calls {calls}, results {first[0]} {second[0]}, new noise {first[1] != second[1]}")

try:
    history[0].numpy()
except AttributeError as error:
    print(f"{type(error).__name__}: {error}")
try:
    tf.square(history[0])
except TypeError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}", flush=True)

counter = tf.Variable(0)
generator = tf.random.Generator.from_seed(0)


@tf.function
def fixed(x: tf.Tensor, factor: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    tf.print("tf.print ran", output_stream=sys.stdout)
    counter.assign_add(1)
    return x * factor, x + generator.uniform([])


first, second = fixed(x, tf.constant(10.0)), fixed(x, tf.constant(100.0))
calls = int(counter)
print(f"fixed: calls {calls}, results {first[0]} {second[0]}, new noise {first[1] != second[1]}")
