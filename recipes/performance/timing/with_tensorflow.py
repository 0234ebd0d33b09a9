"""The first call of a `tf.function` traces it, and so does each [new input shape](compiling/retracing).
`tf.test.experimental.sync_devices()` waits for the GPU.

--- zh ---

`tf.function` 第一次调用时要追踪建图，之后每遇到[新的输入形状](compiling/retracing)还会再追踪一次。
`tf.test.experimental.sync_devices()` 会等待 GPU 算完。
"""

import statistics
import time
from collections.abc import Callable

import keras
import tensorflow as tf

rows, features, width = 64, 256, 512
warm_up, repeats = 3, 15

model = keras.layers.Dense(width)
x = tf.ones([rows, features])


def clock() -> float:
    tf.test.experimental.sync_devices()
    return time.perf_counter()


def milliseconds(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


@tf.function
def predict(x: tf.Tensor) -> tf.Tensor:
    return model(x)


times = [milliseconds(lambda: predict(x)) for _ in range(warm_up + repeats)]
steady = times[warm_up:]
median = statistics.median(steady)
print(f"first call: {times[0]:.3f} ms")
print(f"after warm-up: median {median:.3f} ms, from {min(steady):.3f} to {max(steady):.3f}")
print(f"throughput: {1000 * rows / median:.0f} samples a second, output {list(predict(x).shape)}")

# Try the stopwatch on something whose length is known.
pause = milliseconds(lambda: time.sleep(0.05))
print(f"a pause of 50 ms: {pause:.1f} ms")
