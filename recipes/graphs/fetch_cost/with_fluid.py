"""`is_sparse=True` makes the step cheap, which leaves the fetch as nearly all of the cost.

--- zh ---

`is_sparse=True` 让训练这一步很便宜，耗时几乎全花在 fetch 上。
"""

import timeit

import numpy as np
import paddle.fluid as fluid

vocabulary = 100_000
width = 128

ids = fluid.data("ids", [None], "int64")
vectors = fluid.embedding(ids, [vocabulary, width], is_sparse=True, param_attr="table")
loss = fluid.layers.reduce_mean(fluid.layers.square(vectors))
fluid.optimizer.SGD(0.1).minimize(loss)

exe = fluid.Executor(fluid.CPUPlace())
exe.run(fluid.default_startup_program())
feed = {"ids": np.arange(64, dtype="int64")}


def measure(fetch_list: list) -> tuple:
    """The megabytes fetched, and the median milliseconds, per step."""
    fetched = exe.run(feed=feed, fetch_list=fetch_list)  # also warms up
    seconds = timeit.repeat(lambda: exe.run(feed=feed, fetch_list=fetch_list), number=1, repeat=9)
    return sum(array.nbytes for array in fetched) / 1e6, 1000 * float(np.median(seconds))


stored = fluid.global_scope().find_var("table").get_tensor()
initial = np.array(stored)
cost = {
    "loss": measure([loss]),
    "rows": measure([loss, vectors]),
    "table": measure([loss, "table"]),
}
for name, (megabytes, milliseconds) in cost.items():
    print(f"fetching the {name:5} {megabytes:6.2f} MB {milliseconds:7.2f} ms a step")

trained = np.array(stored)
changed = int((trained != initial).any(axis=1).sum())
print(f"all those steps changed only {changed} of {vocabulary} rows")
shrunk = float(np.linalg.norm(trained[:changed]) / np.linalg.norm(initial[:changed]))
print(f"those rows shrank to {shrunk:.4f} of their length")
