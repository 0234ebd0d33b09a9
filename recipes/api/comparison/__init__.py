"""Comparison and logic

The operators are the same in all three. The trap is `equal`, which answers for the whole tensor in
PyTorch and for each element in the other two.

--- zh ---

比较与逻辑运算

运算符在三个框架里完全相同。要当心的是 `equal`：PyTorch 比较整个张量，另外两个框架逐元素比较。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "equal returns a tensor instead of True or False",
        "check whether two tensors are the same",
        "allclose equivalent in TensorFlow",
        "combine conditions with and, or, not",
    ],
    "zh": [
        "equal 返回的是张量而不是布尔值",
        "判断两个张量是否相等",
        "allclose 在 TensorFlow 里怎么写",
        "张量的与、或、非运算",
    ],
}
NOTES = {
    "compare_in_place": {
        "en": "In place, PyTorch keeps the tensor's dtype and Paddle turns it into `bool`.",
        "zh": "原地比较时，PyTorch 保留张量原来的 dtype，Paddle 则把它变成 `bool`。",
    },
    "compare_integers_with_a_fraction": {
        "en": "Without the cast TensorFlow raises an error.",
        "zh": "不做转换的话 TensorFlow 会报错。",
    },
    "equal_tensors": {
        "en": "Only PyTorch's `equal` gives one Python `bool`. `paddle.equal_all` gives one answer too, as a tensor.",
        "zh": "只有 PyTorch 的 `equal` 返回单个 Python `bool`；`paddle.equal_all` 也只给一个结果，但它是张量。",
    },
}
