"""Keras clips both inputs into the range of probabilities. Log-probabilities, as PyTorch code
passes them, all become the same tiny number, and the loss no longer depends on the student.

--- zh ---

Keras 会把两个输入都截断到概率的取值范围内。如果照搬 PyTorch 的写法传入对数概率，
它们会全部变成同一个极小的数，loss 就和学生无关了。
"""

import keras
import tensorflow as tf

teacher_scores = [[6.0, -2.0, 0.5], [0.3, 4.5, -2.0]]
student_scores = [[1.5, 0.2, 3.0], [0.7, 2.0, -0.4]]
temperature = 3.0

p = tf.nn.softmax(tf.constant(teacher_scores) / temperature)
q = tf.nn.softmax(tf.constant(student_scores) / temperature)

divergence = keras.losses.KLDivergence()
losses = {
    "right": divergence(p, q),
    "with a log": divergence(p, tf.math.log(q)),
    "swapped": divergence(q, p),
}
losses["distillation"] = losses["right"] * temperature**2
for name, loss in losses.items():
    print(f"{name:13} {loss:.4f}")
