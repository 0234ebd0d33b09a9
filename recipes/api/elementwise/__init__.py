"""Elementwise arithmetic

The values agree nearly everywhere. The differences sit at the edges: halves, negative operands,
integer division, and the gradient at a tie or at a bound.

--- zh ---

逐元素运算

绝大多数情况下数值一致，差异都出在边界上：恰好为一半的数、负的操作数、整数除法，以及取值相等或落在边界上时的梯度。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "clamp equivalent in TensorFlow or Paddle",
        "rounding of halves differs",
        "remainder or floor division of negative numbers",
        "gradient of maximum or clip at a tie",
    ],
    "zh": [
        "clamp 在 TensorFlow 和飞桨里叫什么",
        "四舍五入的结果不一样",
        "负数取余、整除的结果不同",
        "maximum、clip 在边界上的梯度",
    ],
}
NOTES = {
    "divide_integers": {
        "en": "Dividing integers gives `float64` in TensorFlow.",
        "zh": "在 TensorFlow 里整数相除得到 `float64`。",
    },
    "fmod": {
        "en": "`fmod` takes the sign of the dividend, and `mod` that of the divisor.",
        "zh": "`fmod` 的符号跟随被除数，`mod` 的符号跟随除数。",
    },
    "round_to_nearest": {
        "en": "All three send a half to the even neighbour.",
        "zh": "恰好为一半时，三者都取最近的偶数。",
    },
    "larger_of_two": {
        "en": "At a tie PyTorch and Paddle halve the gradient, and TensorFlow gives it all to the first argument.",
        "zh": "两数相等时，PyTorch 和 Paddle 平分梯度，TensorFlow 把梯度全部给第一个参数。",
    },
    "smaller_of_two": {
        "en": "At a tie TensorFlow gives the whole gradient to the first argument.",
        "zh": "两数相等时，TensorFlow 把梯度全部给第一个参数。",
    },
}
GRADIENT_DIFFERS = {"larger_of_two": ["tensorflow"], "smaller_of_two": ["tensorflow"]}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`round` takes halves away from zero, so 2.5 becomes 3 and not 2. `remainder` silently has no gradient: write `x - y * paddle.floor(x / y)`. At a tie `maximum`, `minimum` and `logaddexp` give the whole gradient to the second argument, and `clip` passes none at its bound.",
        "zh": "`round` 遇到正中间的值时向远离零的方向取整，2.5 得到 3 而不是 2。`remainder` 没有梯度，也不报错，请写成 `x - y * paddle.floor(x / y)`。两数相等时，`maximum`、`minimum` 和 `logaddexp` 把梯度全部给第二个参数；`clip` 在边界上不传梯度。",
    },
}
