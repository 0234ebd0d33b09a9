"""The loss is finite, but its gradient is NaN

The chain rule multiplies, and zero times infinity is NaN. So one infinite slope spoils the
gradient even where its value is never used. The weights turn NaN at this step, and
[the loss](training/nan_loss) only at the next.

- **`where` does not protect a branch.** Both branches are differentiated, and the unused one
  is multiplied by zero. Multiplying by a mask is no better. Make the **input** safe first, then
  select.
- **A square root is infinitely steep at zero**, as in the distance between equal points or
  the standard deviation of equal values. Add a small constant under the root; adding it
  afterwards does not help.
- **`acos` is infinitely steep at one**, the cosine of parallel vectors. Clamp to just inside
  the range.

The built-in norm gives a zero gradient at zero in all three frameworks, though not yet in
TensorFlow 2.15. The built-in standard deviation does so only in PyTorch.

--- zh ---

loss 正常，梯度却是 NaN

链式法则是连乘，而零乘无穷大等于 NaN。所以只要有一处导数是无穷大，哪怕那个值根本没被用到，
梯度也会坏掉。权重在这一步就变成 NaN，[loss](training/nan_loss) 要到下一步才看得出来。

- **`where` 保护不了分支。** 两个分支都会求导，没选中的那个只是乘了零。乘以掩码也一样。
  要先把**输入**换成安全的值，再做选择。
- **平方根在零处的导数是无穷大**，比如两个相同点之间的距离、一组相同值的标准差。
  请在根号里面加一个小常数，加在外面没有用。
- **`acos` 在一处的导数是无穷大**，平行向量的余弦正好落在这里。把输入截断到略小于边界的范围内。

三个框架内置的范数在零处的梯度都是零（TensorFlow 2.15 还不是）；内置的标准差则只有 PyTorch 是这样。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "gradients are NaN although the loss is fine",
        "weights become NaN after one step",
        "where gives a NaN gradient",
        "sqrt or Euclidean distance gives NaN in backward",
        "acos in an angular loss gives inf",
        "masking does not remove the NaN",
    ],
    "zh": [
        "loss 正常但梯度是 nan",
        "更新一步之后参数全变成 nan",
        "where 的梯度出现 nan",
        "开根号、欧氏距离反向传播出现 nan",
        "acos 梯度爆炸变成 inf",
        "乘了 mask 还是有 nan",
    ],
}
FIXES = [
    {
        "errors": ["returned nan values in its", "There are NAN or INF"],
        "fix": {
            "en": "Keep the input of the named operation away from its singular point: add an "
            "epsilon under a root, clamp before `acos` or `log`, and mask before, not "
            "after.",
            "zh": "让报错所指运算的输入避开奇点：根号里加 epsilon，`acos` 和 `log` 之前先截断，"
            "掩码要加在运算之前而不是之后。",
        },
    },
]
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "`tf.norm` has a NaN gradient at zero in this version. Write the root yourself, with a small constant under it.",
        "zh": "在这个版本里，`tf.norm` 在零处的梯度是 NaN。请自己开方，并在根号里加一个小常数。",
    },
}
