"""The gradient of `tf.sqrt` makes an exception for an incoming zero, so the masked root survives
here. Do not count on that for other functions.

--- zh ---

`tf.sqrt` 的梯度对上游传来的零做了特殊处理，所以乘了掩码的平方根在这里没出问题。
别的函数不能指望这一点。
"""

import tensorflow as tf

values = [0.0, 4.0]
cosines = [1.0, 0.6]
equal = [3.0, 3.0]
eps = 1e-4

x, cosine, a = tf.Variable(values), tf.Variable(cosines), tf.Variable(equal)
b = tf.constant(equal)

keep = x > 0
with tf.GradientTape(persistent=True) as tape:
    cases = {
        "where after log": (tf.where(keep, tf.math.log(x), 0.0), x),
        "where before log": (tf.math.log(tf.where(keep, x, 1.0)), x),
        "mask after sqrt": (tf.sqrt(x) * tf.cast(keep, x.dtype), x),
        "distance": (tf.sqrt(tf.reduce_sum(tf.square(a - b))), a),
        "distance, eps inside": (tf.sqrt(tf.reduce_sum(tf.square(a - b)) + eps), a),
        "built-in norm": (tf.norm(a - b), a),
        "built-in std": (tf.math.reduce_std(a), a),
        "acos": (tf.acos(cosine), cosine),
        "acos, clamped": (tf.acos(tf.clip_by_value(cosine, eps - 1, 1 - eps)), cosine),
    }
losses, gradients = {}, {}
for name, (result, source) in cases.items():
    losses[name], gradients[name] = tf.reduce_sum(result), tape.gradient(result, source)
    print(f"{name:21} loss {losses[name]:.3f}, gradient {gradients[name].numpy()}")
