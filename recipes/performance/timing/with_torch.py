"""`torch.cuda.synchronize()` waits for the GPU. `torch.utils.benchmark.Timer` does the warm-up and the
waiting for you, but uses one thread unless you pass `num_threads`.

--- zh ---

`torch.cuda.synchronize()` 会等待 GPU 算完。`torch.utils.benchmark.Timer` 可以替你完成预热和同步，但不传 `num_threads`
时它只用一个线程。
"""

import statistics
import time
from collections.abc import Callable

import torch
from torch import nn

rows, features, width = 64, 256, 512
warm_up, repeats = 3, 15

device = "cuda" if torch.cuda.is_available() else "cpu"
model = nn.Linear(features, width, device=device)
x = torch.ones(rows, features, device=device)


def clock() -> float:
    if device == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter()


def milliseconds(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


@torch.no_grad()
def predict() -> torch.Tensor:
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
