"""`paddle.device.synchronize()` waits for the GPU. It raises on the CPU, so test the device first.

--- zh ---

`paddle.device.synchronize()` 会等待 GPU 算完。它在 CPU 上会报错，所以要先判断设备。
"""

import statistics
import time
from collections.abc import Callable

import paddle
from paddle import nn

rows, features, width = 64, 256, 512
warm_up, repeats = 3, 15

model = nn.Linear(features, width)
x = paddle.ones([rows, features])


def clock() -> float:
    if paddle.get_device() != "cpu":
        paddle.device.synchronize()
    return time.perf_counter()


def milliseconds(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


@paddle.no_grad()
def predict() -> paddle.Tensor:
    return model(x)


times = [milliseconds(predict) for _ in range(warm_up + repeats)]
steady = times[warm_up:]
median = statistics.median(steady)
print(f"first call: {times[0]:.3f} ms")
print(f"after warm-up: median {median:.3f} ms, from {min(steady):.3f} to {max(steady):.3f}")
print(f"throughput: {1000 * rows / median:.0f} samples a second, output {list(predict().shape)}")

# Try the stopwatch on something whose length is known.
pause = milliseconds(lambda: time.sleep(0.05))
print(f"a pause of 50 ms: {pause:.1f} ms")
