"""In Paddle 3's static graph the step itself is slow with so large a table, even with `sparse=True`.
The fetch adds to that, so the ratio is smaller than in Fluid although the waste is not.

--- zh ---

在 Paddle 3 的静态图里，表这么大时，即使设了 `sparse=True`，训练这一步本身也很慢。fetch 的开销叠加在上面，所以
倍数比 Fluid 小，但浪费的时间并不少。
"""

import timeit

import numpy as np
import paddle

vocabulary = 100_000
width = 128

paddle.enable_static()
embedding = paddle.nn.Embedding(vocabulary, width, sparse=True)
vectors = embedding(paddle.static.data("ids", [None], "int64"))
loss = paddle.mean(paddle.square(vectors))
paddle.optimizer.SGD(0.1).minimize(loss)

exe = paddle.static.Executor()
exe.run(paddle.static.default_startup_program())
feed = {"ids": np.arange(64, dtype="int64")}


def measure(fetch_list: list) -> tuple[float, float]:
    """The megabytes fetched, and the median milliseconds, per step."""
    fetched = exe.run(feed=feed, fetch_list=fetch_list)  # also warms up
    seconds = timeit.repeat(lambda: exe.run(feed=feed, fetch_list=fetch_list), number=1, repeat=9)
    return sum(array.nbytes for array in fetched) / 1e6, 1000 * float(np.median(seconds))


stored = paddle.static.global_scope().find_var(embedding.weight.name).get_tensor()
initial = np.array(stored)
cost = {
    "loss": measure([loss]),
    "rows": measure([loss, vectors]),
    "table": measure([loss, embedding.weight]),
}
for name, (megabytes, milliseconds) in cost.items():
    print(f"fetching the {name:5} {megabytes:6.2f} MB {milliseconds:7.2f} ms a step")

trained = np.array(stored)
changed = int((trained != initial).any(axis=1).sum())
print(f"all those steps changed only {changed} of {vocabulary} rows")
shrunk = float(np.linalg.norm(trained[:changed]) / np.linalg.norm(initial[:changed]))
print(f"those rows shrank to {shrunk:.4f} of their length")
