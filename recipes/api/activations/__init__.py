"""Activations

Most activations differ only in name. Watch the defaults: the slope of a leaky ReLU, whether GELU is
approximated, and the axis of a softmax. At a kink the frameworks may also choose different
gradients.

--- zh ---

激活函数

多数激活函数只是名字不同。要留意的是默认值：leaky ReLU 的斜率、GELU 是否用近似、softmax 沿哪个轴。在不可导的折点上，各框架选的梯度也可能不同。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "ReLU, GELU or softmax under another framework's name",
        "GELU output is slightly different after porting",
        "default slope of leaky ReLU",
        "softmax over the wrong axis",
    ],
    "zh": [
        "激活函数在三个框架里的对应写法",
        "迁移后 GELU 的输出差一点",
        "LeakyReLU 的默认斜率不一样",
        "softmax 的维度选错了",
    ],
}
FIXES = [
    {
        "errors": ["Implicit dimension choice for softmax"],
        "fix": {
            "en": "Name the axis of the classes, as in `softmax(x, dim=-1)`; the guessed one depends on the number of axes and may be the batch.",
            "zh": "显式写出类别所在的轴，例如 `softmax(x, dim=-1)`；自动选的轴随维数而变，可能正好是 batch 维。",
        },
    },
]
NOTES = {
    "relu_in_place": {
        "en": "Keras has no `inplace`. Its first argument is `max_value`, so a copied `ReLU(True)` clips at 1.",
        "zh": "Keras 没有 `inplace`。它的第一个参数是 `max_value`，照抄 `ReLU(True)` 会把结果截到 1。",
    },
    "leaky_relu": {
        "en": "The default slope is 0.01 in PyTorch and Paddle. TensorFlow's function and Keras's layer each have a much steeper one of their own. At exactly zero, Paddle's gradient is 1 and PyTorch's is the slope.",
        "zh": "PyTorch 和 Paddle 的默认斜率是 0.01。TensorFlow 的函数和 Keras 的层各有各的默认值，都大得多。在恰好为零处，Paddle 的梯度是 1，PyTorch 的是斜率。",
    },
    "prelu": {
        "en": "PyTorch learns one slope, from 0.25. Keras learns one for each element, from zero, unless axes are shared; at exactly zero it passes no gradient.",
        "zh": "PyTorch 只学一个斜率，初值为 0.25。Keras 不共享轴时给每个元素各学一个，初值为零；在恰好为零处它不传梯度。",
    },
    "selu": {
        "en": "At exactly zero, PyTorch takes the slope on the left and TensorFlow the slope on the right.",
        "zh": "在恰好为零处，PyTorch 取左侧的斜率，TensorFlow 取右侧的斜率。",
    },
    "gelu": {
        "en": "`keras.ops.gelu` uses the tanh approximation by default; `keras.activations.gelu` and `tf.nn.gelu` do not.",
        "zh": "`keras.ops.gelu` 默认用 tanh 近似；`keras.activations.gelu` 和 `tf.nn.gelu` 则不用。",
    },
    "gelu_tanh": {
        "en": "Paddle 3.3.1 takes PyTorch's strings as well as a bool.",
        "zh": "Paddle 3.3.1 既接受布尔值，也接受 PyTorch 的字符串写法。",
    },
    "gelu_exact": {
        "en": 'TensorFlow takes a bool, and the string `"none"` is true.',
        "zh": 'TensorFlow 要的是布尔值，而字符串 `"none"` 为真。',
    },
    "softmax_without_axis": {
        "en": "With no `dim`, PyTorch warns and takes axis 0 of a tensor with 1 or 3 dimensions, and otherwise axis 1. The others take the last.",
        "zh": "不给 `dim` 时 PyTorch 会警告，并对 1 维或 3 维的张量取第 0 轴，其余取第 1 轴。另外两个框架取最后一个轴。",
    },
}
GRADIENT_DIFFERS = {
    "leaky_relu": ["paddle"],
    "prelu": ["tensorflow"],
    "selu": ["tensorflow"],
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`gelu` takes only a boolean for `approximate`.",
        "zh": "`gelu` 的 `approximate` 只接受布尔值。",
    },
}
