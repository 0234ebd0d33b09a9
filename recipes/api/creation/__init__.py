"""Creating tensors

The functions have nearly the same names everywhere; the default dtypes differ. Python integers
become `int32` in TensorFlow and `int64` in the other two, and a filled tensor takes its dtype from
the value everywhere but in Paddle.

--- zh ---

创建张量

各框架的函数名几乎相同，不同的是默认 dtype。Python 整数在 TensorFlow 里是 `int32`，在另外两个框架里是 `int64`；用常数填充时，只有 Paddle 不按填充值推断 dtype。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "zeros, arange or linspace in another framework",
        "a new tensor is int32 instead of int64",
        "meshgrid comes out transposed",
        "full gives floats for an integer",
    ],
    "zh": [
        "zeros、arange、linspace 的对应写法",
        "新建的张量是 int32 而不是 int64",
        "meshgrid 的结果行列反了",
        "full 填整数却得到浮点数",
    ],
}
NOTES = {
    "from_integers": {
        "en": "TensorFlow infers `int32`, and later refuses to mix it with `int64`.",
        "zh": "TensorFlow 推断为 `int32`，之后与 `int64` 混合运算会报错。",
    },
    "tracking_gradients": {
        "en": "`stop_gradient` is the opposite of `requires_grad`, so a flag that is copied across freezes the tensor.",
        "zh": "`stop_gradient` 与 `requires_grad` 含义相反，照搬布尔值会把张量冻结。",
    },
    "from_numpy": {
        "en": "All three keep NumPy's `float64`. `torch.from_numpy` shares the array's memory; `paddle.to_tensor` copies it.",
        "zh": "三者都保留 NumPy 的 `float64`。`torch.from_numpy` 与数组共享内存，`paddle.to_tensor` 则会复制。",
    },
    "float_constructor": {
        "en": "`torch.Tensor` makes floats even of integers, unlike `torch.tensor`. Given bare integers it takes them as a shape, like `torch.empty`.",
        "zh": "与 `torch.tensor` 不同，`torch.Tensor` 会把整数也转成浮点数；直接传入整数时则把它们当作形状，相当于 `torch.empty`。",
    },
    "zeros": {
        "en": "The second argument of `tf.zeros` is the dtype, and an integer there is read as a dtype's code.",
        "zh": "`tf.zeros` 的第二个参数是 dtype，传入整数会被当成 dtype 的编号。",
    },
    "full_of_integers": {
        "en": "An integer value gives `int64` in PyTorch, `int32` in TensorFlow and `float32` in Paddle.",
        "zh": "填充值为整数时，PyTorch 得到 `int64`，TensorFlow 得到 `int32`，Paddle 得到 `float32`。",
    },
    "empty": {
        "en": "The contents are arbitrary, so only the shapes are compared.",
        "zh": "内容是不确定的，所以只比较形状。",
    },
    "arange": {
        "en": "`tf.range` of integers is `int32`.",
        "zh": "参数为整数时 `tf.range` 得到 `int32`。",
    },
    "linspace": {
        "en": "With integer ends `tf.linspace` gives `float64`.",
        "zh": "端点为整数时 `tf.linspace` 得到 `float64`。",
    },
    "batch_of_diagonal_matrices": {
        "en": "No gradient flows through `paddle.diag_embed`.",
        "zh": "梯度无法通过 `paddle.diag_embed` 回传。",
    },
    "meshgrid": {
        "en": "TensorFlow defaults to `xy` indexing, which transposes each grid. On a square feature map nothing complains.",
        "zh": "TensorFlow 默认按 `xy` 索引，每个网格都是转置的；特征图是正方形时不会有任何报错。",
    },
    "copy_in_place": {
        "en": "PyTorch broadcasts the source, while Paddle's `copy_` gives the target the source's shape. In TensorFlow use the new value, or `assign` it to a `tf.Variable`.",
        "zh": "PyTorch 会广播源张量，Paddle 的 `copy_` 却把目标改成源张量的形状。TensorFlow 里直接使用新值，或用 `assign` 赋给 `tf.Variable`。",
    },
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`copy_` fails without its second argument, `blocking`, and returns `None`. Use `paddle.assign`.",
        "zh": "`copy_` 不传第二个参数 `blocking` 会报错，而且返回的是 `None`。请用 `paddle.assign`。",
    },
}
