"""The same cost, paid by `.numpy()` on the variable.

--- zh ---

同样的开销，出在对变量调用 `.numpy()` 的时候。
"""

import timeit

import numpy as np
import tensorflow as tf

vocabulary = 100_000
width = 128

tf.random.set_seed(0)
table = tf.Variable(tf.random.uniform([vocabulary, width]))
ids = tf.range(64)


@tf.function
def train_step() -> dict[str, tf.Tensor]:
    with tf.GradientTape() as tape:
        vectors = tf.gather(table, ids)
        loss = tf.reduce_mean(tf.square(vectors))
    gradient = tape.gradient(loss, table)  # sparse: only the rows looked up
    table.scatter_sub(tf.IndexedSlices(0.1 * gradient.values, gradient.indices))
    return {"loss": loss, "rows": vectors}


def step_and_fetch(names: list[str]) -> list[np.ndarray]:
    values = {**train_step(), "table": table}
    return [values[name].numpy() for name in names]


def measure(names: list[str]) -> tuple[float, float]:
    """The megabytes fetched, and the median milliseconds, per step."""
    fetched = step_and_fetch(names)  # also warms up
    seconds = timeit.repeat(lambda: step_and_fetch(names), number=1, repeat=9)
    return sum(array.nbytes for array in fetched) / 1e6, 1000 * float(np.median(seconds))


initial = table.numpy()
cost = {
    "loss": measure(["loss"]),
    "rows": measure(["loss", "rows"]),
    "table": measure(["loss", "table"]),
}
for name, (megabytes, milliseconds) in cost.items():
    print(f"fetching the {name:5} {megabytes:6.2f} MB {milliseconds:7.2f} ms a step")

trained = table.numpy()
changed = int((trained != initial).any(axis=1).sum())
print(f"all those steps changed only {changed} of {vocabulary} rows")
shrunk = float(np.linalg.norm(trained[:changed]) / np.linalg.norm(initial[:changed]))
print(f"those rows shrank to {shrunk:.4f} of their length")
