"""Reductions

Check three things: whether a variance divides by one less than the count, whether a maximum comes
with its positions, and which middle value a median takes.

--- zh ---

归约

需要核对三件事：方差的分母是否为个数减一，最大值是否连同下标一起返回，以及中位数取的是中间哪个值。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "max returns no indices in Paddle or TensorFlow",
        "median differs from NumPy",
        "sum or mean along an axis, dim or axis",
        "keepdim or keepdims",
    ],
    "zh": [
        "max 在飞桨和 TensorFlow 里不返回下标",
        "中位数和 NumPy 算的不一样",
        "按维度求和、求均值，dim 和 axis",
        "keepdim 和 keepdims",
    ],
}
NOTES = {
    "count_true": {
        "en": "`tf.reduce_sum` refuses booleans.",
        "zh": "`tf.reduce_sum` 不接受布尔张量。",
    },
    "sum_of_bytes": {
        "en": "PyTorch adds integers up in `int64`. TensorFlow keeps the dtype, and overflows.",
        "zh": "PyTorch 用 `int64` 累加整数；TensorFlow 保持原 dtype，会溢出。",
    },
    "mean_of_integers": {
        "en": "PyTorch refuses integers. The other two return an integer and drop the fraction.",
        "zh": "PyTorch 不接受整数；另外两个框架返回整数，小数部分被丢掉。",
    },
    "product_with_a_zero": {
        "en": "The gradient of Paddle's `prod` is NaN at an element that is zero.",
        "zh": "Paddle 的 `prod` 在值为零的元素处梯度是 NaN。",
    },
    "max_along_axis": {
        "en": "TensorFlow and Paddle return only the values, so `[0]` or `[1]` after the call picks a row's maximum instead.",
        "zh": "TensorFlow 和 Paddle 只返回值，调用后面的 `[0]` 或 `[1]` 取到的就成了某一行的最大值。",
    },
    "min_along_axis": {
        "en": "TensorFlow and Paddle return only the values.",
        "zh": "TensorFlow 和 Paddle 只返回值。",
    },
    "max_values": {
        "en": "Here tied maxima share the gradient, whereas `torch.max` with `dim` gives it all to one of them.",
        "zh": "这里并列的最大值平分梯度，而指定了 `dim` 的 `torch.max` 把梯度全部给其中一个。",
    },
    "argmax": {
        "en": "`keras.ops.argmax` gives `int32`.",
        "zh": "`keras.ops.argmax` 返回 `int32`。",
    },
    "argmax_of_all": {
        "en": "Without an axis, `tf.argmax` works along the first one instead of flattening.",
        "zh": "不指定轴时，`tf.argmax` 沿第一个轴计算，而不是先展平。",
    },
    "variance": {
        "en": "PyTorch and Paddle divide by one less than the count, and TensorFlow by the count.",
        "zh": "PyTorch 和 Paddle 的分母是个数减一，TensorFlow 的分母是个数。",
    },
    "standard_deviation": {
        "en": "TensorFlow divides by the count, as for the variance.",
        "zh": "和方差一样，TensorFlow 的分母是个数。",
    },
    "variance_and_mean": {
        "en": "`tf.nn.moments` returns the mean first.",
        "zh": "`tf.nn.moments` 先返回均值。",
    },
    "median": {
        "en": "Of an even count PyTorch takes the lower middle value. Keras and Paddle average the two.",
        "zh": "元素个数为偶数时，PyTorch 取中间两个值里较小的，Keras 和 Paddle 取两者的平均。",
    },
    "median_without_nan": {
        "en": "Paddle averages the two middle values here too.",
        "zh": "Paddle 在这里同样取中间两个值的平均。",
    },
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "The gradient of `tf.math.cumprod` divides by the input, and is silently zero for an element that is zero. Keep such inputs away from zero, or upgrade.",
        "zh": "`tf.math.cumprod` 求梯度时要除以输入，对值为零的元素会悄悄给出零梯度。请让输入避开零，或者升级。",
    },
    "paddle 2.6.2": {
        "en": "`quantile` returns `float64` for a `float32` input. Cast the result back.",
        "zh": "输入是 `float32` 时，`quantile` 返回的却是 `float64`，需要再转回来。",
    },
}
