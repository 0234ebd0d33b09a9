"""Elementwise arithmetic and matrix products

`+`, `-`, `*`, `/` and `**` work element by element, and broadcast a smaller operand over a larger one. The
matrix product is `@`, or `matmul`, which treats any leading axes as a batch. On square matrices `*` and `@`
give the same shape, so mixing them up raises no error.

The frameworks part ways on integers. `/` gives float32 in PyTorch and Paddle, and float64 in TensorFlow.
Adding an integer tensor to a float one works only in PyTorch; in the other two, cast first.

--- zh ---

逐元素运算与矩阵乘法

`+`、`-`、`*`、`/` 和 `**` 都是逐元素运算，较小的操作数会自动广播。矩阵乘法是 `@` 或 `matmul`，
前面多出来的维度都当作 batch。对方阵来说 `*` 和 `@` 的结果形状相同，用混了也不会报错。

三个框架的分歧在整数上。整数做 `/`，PyTorch 和 Paddle 得到 float32，TensorFlow 得到 float64。
整型张量和浮点张量相加只有 PyTorch 允许，另外两个框架要先转换类型。
"""

KIND = "howto"
SYMPTOMS = {
    "en": [
        "difference between mul, mm and matmul",
        "cannot add an int tensor to a float tensor",
        "multiply a batch of matrices",
        "elementwise product or dot product",
        "integer division gives another dtype",
    ],
    "zh": [
        "mul、mm 和 matmul 的区别",
        "点乘和矩阵乘法怎么写",
        "整型张量和浮点张量相加报错",
        "逐元素相乘和矩阵相乘的区别",
        "整数相除后类型变了",
    ],
}
FIXES = [
    {
        "errors": ["self must be a matrix"],
        "fix": {
            "en": "`mm` takes exactly two matrices: use `matmul`, which also takes batches and vectors.",
            "zh": "`mm` 只接收两个矩阵：改用 `matmul`，它也支持 batch 和向量。",
        },
    },
    {
        "errors": ["Type promotion only support calculations between"],
        "fix": {
            "en": "Cast the integer tensor first, as in `y.astype(x.dtype)`.",
            "zh": "先转换整型张量的类型，例如 `y.astype(x.dtype)`。",
        },
    },
    {
        "errors": ["cannot compute AddV2"],
        "fix": {
            "en": "TensorFlow does not promote dtypes: cast one operand, as in `x + tf.cast(y, x.dtype)`.",
            "zh": "TensorFlow 不做类型提升：先转换其中一个操作数，例如 `x + tf.cast(y, x.dtype)`。",
        },
    },
]
VERSIONS = {
    "paddle 2.6.2": {
        "en": "There is no `mT`: write `transpose([0, 2, 1])`. Adding integers to floats raises nothing: the right operand is cast to the dtype of the left, so fractions are lost when the integers come first.",
        "zh": "没有 `mT`，请写 `transpose([0, 2, 1])`。整型和浮点张量相加不报错：右操作数会被转成左操作数的类型，所以整型在前时小数部分会丢失。",
    },
}
