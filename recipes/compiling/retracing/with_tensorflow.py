"""`reduce_retracing=True` frees an axis once it has seen it change. An `input_signature` allows only
one trace, and refuses whatever does not fit it.

--- zh ---

`reduce_retracing=True` 在发现某个维度变化之后把它放开。`input_signature` 则只允许追踪一次，不符合签名的输入
一律拒绝。
"""

import logging

import tensorflow as tf

factors = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
sequences = [[2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0]]


class PrintWarnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print("Warning:", record.getMessage())


tf.get_logger().addHandler(PrintWarnings())
graphs, outputs = {}, {}


def scale(x: tf.Tensor, factor: int | tf.Tensor) -> tf.Tensor:
    return x * factor


def count_graphs(label: str, calls: list[tuple], **options: object) -> None:
    compiled = tf.function(scale, **options)
    graphs[label], outputs[label] = [], []
    for arguments in calls:
        outputs[label].append(compiled(*arguments))
        graphs[label].append(compiled.experimental_get_tracing_count())
    print(f"{label}: {graphs[label]}")


xs = [tf.constant(sequence) for sequence in sequences]
tensors = [tf.constant(factor, tf.float32) for factor in factors]
count_graphs("Python numbers", [(xs[0], factor) for factor in factors])
count_graphs("tensors", [(xs[0], factor) for factor in tensors])

growing = [(x, tensors[0]) for x in xs]
signature = [tf.TensorSpec([None]), tf.TensorSpec([])]
count_graphs("new shapes", growing)
count_graphs("reduce_retracing", growing, reduce_retracing=True)
count_graphs("free axis", growing, input_signature=signature)

try:
    tf.function(scale, input_signature=signature)(tf.constant([sequences[0]]), tensors[0])
except TypeError as error:
    print(f"{type(error).__name__}: {str(error).partition(' Received')[0]}")
