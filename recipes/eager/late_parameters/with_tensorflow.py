"""A Keras optimizer learns its variables at the first step, and raises if it later meets others. The
silent version is to read `trainable_weights` too early, while some layer is not yet built.

--- zh ---

Keras 的优化器在第一步时才记下变量，之后再遇到别的变量就会报错。不报错的那种情形是：过早读取 `trainable_weights`，
那时有的层还没有构建。
"""

import keras
import tensorflow as tf

keras.utils.set_random_seed(0)


def one_step(dry_run: bool) -> tuple[list[str], list[int], float]:
    """The weights that the optimizer lacks, the head's shape, and how far its bias moved."""
    body, head = keras.layers.Dense(3, name="body"), keras.layers.Dense(1, name="head")
    body.build([None, 2])  # the head gets its weights on its first call
    x = tf.ones([1, 2])
    if dry_run:
        head(body(x))
    given = body.trainable_weights + head.trainable_weights
    optimizer = keras.optimizers.SGD(0.1)

    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(head(body(x)))
    before = head.bias.numpy().item()
    gradients = tape.gradient(loss, given)
    optimizer.apply_gradients(zip(gradients, given, strict=True))

    known = {id(weight) for weight in given}
    missing = [weight for weight in body.weights + head.weights if id(weight) not in known]
    if missing:
        try:
            optimizer.apply_gradients([(tf.zeros_like(weight), weight) for weight in missing])
        except ValueError as error:
            print(f"{type(error).__name__}: ... {str(error).rpartition('>. ')[2]}")
    names = [weight.path for weight in missing]
    return names, list(head.kernel.shape), head.bias.numpy().item() - before


early, late = one_step(dry_run=False), one_step(dry_run=True)
for order, (missing, shape, moved) in {"list first": early, "forward first": late}.items():
    print(f"{order}: missing {missing}, head of shape {shape}, its bias moved by {moved:.1f}")
