"""Initialisation has no effect, or does harm

None of these mistakes raises, so read the weights back after you set them.

- **It comes too late, or reaches a copy.** In Keras and Paddle an initialiser is a setting that is read
  once, when the weight is made. In any framework, writing to a copy leaves the layer as it was. Apply the
  initialiser to the weight itself, as for [a whole model](init/whole_model).
- **Every weight is the same.** The hidden units then get the same gradient and stay identical, so the layer
  acts as one unit. With zeros, the weights get no gradient at all. Constants are for biases; draw the
  weights, with [Xavier](init/xavier) or [Kaiming](init/kaiming).
- **The layers are the same.** `[layer] * 3` is one layer three times. Make each in a comprehension.
- **The truncation does nothing.** In PyTorch and Paddle the bounds of a truncated normal are absolute, -2
  and 2 by default, so with a deviation of 0.02 nothing is cut. Keras cuts at two deviations.

--- zh ---

初始化没生效，或者起了反作用

下面这些错误都不会报错，所以设置完权重之后，请读出来看一眼。

- **设得太晚，或者改的是副本。** 在 Keras 和 Paddle 里，初始化器只是一项配置，仅在创建权重时读取一次。而不管哪个框架，
  写到副本上都不会改变层本身。请直接对权重调用初始化器，做法见[初始化整个模型](init/whole_model)。
- **所有权重都一样。** 这时各个隐藏单元的梯度相同，永远分不开，整层只相当于一个单元。如果全是零，权重连梯度都没有。
  常数只适合偏置；权重要随机生成，用 [Xavier](init/xavier) 或 [Kaiming](init/kaiming)。
- **几层其实是同一层。** `[layer] * 3` 是把同一个层重复三次。请用列表推导式逐个创建。
- **截断没起作用。** PyTorch 和 Paddle 的截断正态分布用的是绝对的上下界，默认是 -2 和 2，标准差为 0.02 时等于没有截断。
  Keras 则在两倍标准差处截断。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "the weights did not change after I initialised them",
        "setting kernel_initializer does nothing",
        "all hidden units learn the same thing",
        "a zero-initialised network does not learn",
        "my layers all have identical weights",
        "a custom parameter holds NaN or huge values from the start",
        "trunc_normal_ does not truncate",
    ],
    "zh": [
        "初始化之后权重没变",
        "set_global_initializer 或 weight_attr 不生效",
        "权重全零初始化，模型不收敛",
        "所有神经元学到的都一样",
        "几层的权重完全相同，参数被共享了",
        "自定义参数一开始就是 nan 或特别大",
        "截断正态分布没有截断",
    ],
}
