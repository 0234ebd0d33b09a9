"""Initialisers

The random rows are compared on their distributions, for a linear weight with 250 inputs and 400
outputs. PyTorch stores it as (out, in) and the others as (in, out), so a shape copied from PyTorch
swaps the fans. Layers also [start from different defaults](init/defaults).

--- zh ---

初始化

随机的各行比较的是分布，用的是一个 250 输入、400 输出的线性层权重。PyTorch 把它存成 (out, in)，另外两个存成 (in, out)，所以照抄 PyTorch 的形状会把 fan 弄反。各框架的层[默认的初始化也不同](init/defaults)。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "nn.init equivalent in Keras or Paddle",
        "truncated normal has another spread",
        "He or Glorot initializer under another name",
        "reproduce the default initialization of PyTorch",
    ],
    "zh": [
        "nn.init 在 Keras 和飞桨里的对应写法",
        "截断正态分布的标准差不一样",
        "初始化器的名字对照",
        "复现 PyTorch 的默认初始化",
    ],
}
FIXES = [
    {
        "errors": ["is now deprecated in favor of"],
        "fix": {
            "en": "Add the trailing underscore, as in `nn.init.xavier_uniform_`; the arguments and the result are the same.",
            "zh": "在函数名末尾加下划线，例如 `nn.init.xavier_uniform_`，参数和结果都不变。",
        },
    },
]
NOTES = {
    "dirac": {
        "en": "Keras has no such initialiser. The row builds PyTorch's layout; reverse its axes for a Keras kernel.",
        "zh": "Keras 没有这个初始化器。这一行构造的是 PyTorch 的排布；用作 Keras 的卷积核时要把轴倒过来。",
    },
    "uniform": {
        "en": "The default range is 0 to 1 in PyTorch, -1 to 1 in Paddle, and a narrow one around zero in Keras.",
        "zh": "默认范围在 PyTorch 里是 0 到 1，在 Paddle 里是 -1 到 1，在 Keras 里是零附近很窄的一段。",
    },
    "normal": {
        "en": "Keras's default standard deviation is much less than 1.",
        "zh": "Keras 默认的标准差远小于 1。",
    },
    "truncated_normal": {
        "en": "PyTorch's bounds are absolute, so with a small deviation nothing is cut. Keras cuts at two deviations.",
        "zh": "PyTorch 的上下界是绝对值，标准差很小时等于没有截断。Keras 在两倍标准差处截断。",
    },
    "xavier_uniform_old_name": {
        "en": "The names without an underscore are deprecated, and fill in place too.",
        "zh": "不带下划线的名字已经弃用，它们同样是原地填充。",
    },
    "xavier_uniform_with_gain": {
        "en": "Keras's `scale` multiplies the variance, so it is the square of the gain.",
        "zh": "Keras 的 `scale` 乘在方差上，所以等于 gain 的平方。",
    },
    "xavier_normal": {
        "en": "Keras's has the same variance, but is truncated.",
        "zh": "Keras 的方差相同，但做了截断。",
    },
    "kaiming_normal": {
        "en": "Keras's has the same variance, but is truncated.",
        "zh": "Keras 的方差相同，但做了截断。",
    },
    "kaiming_uniform": {
        "en": "A matrix's fan-in is its second size in PyTorch and its first in the others.",
        "zh": "矩阵的 fan-in 在 PyTorch 里是第二个维度，在另外两个框架里是第一个。",
    },
    "kaiming_with_slope": {
        "en": "Paddle's default nonlinearity is `relu`, which ignores the slope.",
        "zh": "Paddle 默认的非线性是 `relu`，会忽略斜率。",
    },
    "linear_default": {
        "en": "The others default to Xavier, and start the bias at zero where PyTorch draws it.",
        "zh": "另外两个框架默认用 Xavier，偏置从零开始，而 PyTorch 的偏置是随机抽取的。",
    },
    "embedding_default": {
        "en": "PyTorch's embeddings start standard normal, far larger than the others'.",
        "zh": "PyTorch 的 embedding 初值服从标准正态分布，比另外两个大得多。",
    },
}
RANDOM = [
    "uniform",
    "normal",
    "truncated_normal",
    "xavier_uniform",
    "xavier_uniform_old_name",
    "xavier_uniform_with_gain",
    "xavier_normal",
    "kaiming_normal",
    "kaiming_normal_fan_out",
    "kaiming_uniform",
    "kaiming_with_slope",
    "orthogonal",
    "linear_default",
    "embedding_default",
]
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`TruncatedNormal` takes no bounds and always cuts at two deviations, as Keras does. To match PyTorch with a small deviation, use `Normal`.",
        "zh": "`TruncatedNormal` 不接受上下界，总是像 Keras 那样在两倍标准差处截断。标准差很小时，要与 PyTorch 一致请用 `Normal`。",
    },
}
