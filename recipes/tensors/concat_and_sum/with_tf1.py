"""The calls are the same, but they only build a graph, and a [session](graphs/sessions) computes the
values. Both mistakes are caught while the graph is being built.

--- zh ---

调用方式相同，但只是在建图，数值要通过 [session](graphs/sessions) 计算。两种错误在建图阶段就会暴露。
"""

import tensorflow as tf

first = [[1.0, 2.0], [3.0, 4.0]]
second = [[5.0, 6.0], [7.0, 8.0]]

x = tf.constant(first)
y = tf.constant(second)
row = y[0]

with tf.Session() as session:
    rows, columns = session.run([tf.concat([x, y], axis=0), tf.concat([x, y], axis=1)])
    stacked, total = session.run([tf.stack([x, y]), tf.add_n([x, y])])
    stretched = session.run(sum([x, row]))
print("concat, axis 0:", rows.tolist())
print("concat, axis 1:", columns.tolist())
print("stack:", stacked.tolist())
print("add_n:", total.tolist())

print("sum with a single row:", stretched.tolist())
try:
    tf.add_n([x, row])
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")

try:
    tf.concat(0, [x, y])
except ValueError as error:
    print(f"axis first: {type(error).__name__}: {error}")
