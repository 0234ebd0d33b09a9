"""Only variables can be assigned to. They have no `data_ptr`, so compare the objects with `is`.

--- zh ---

只有变量可以赋值。变量没有 `data_ptr`，用 `is` 判断是不是同一个对象即可。
"""

import tensorflow as tf

values = [0.6, 1.5, 2.5]

layer = tf.keras.layers.Dense(3)
layer.build((None, 2))
new = tf.constant(values)

bias = layer.bias
bias = new  # rebinds the name
print("after =, the layer has", layer.bias.numpy())

bias = layer.bias
bias.assign(new)
print("after assign, the layer has", layer.bias.numpy())
print("same object:", bias is layer.bias)

counts = tf.Variable(tf.zeros(3, tf.int64))
try:
    counts.assign(new)
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).partition(': <')[0]}")
counts.assign(tf.cast(new, counts.dtype))
print("cast, then assigned:", counts.numpy().tolist(), counts.dtype.name)
