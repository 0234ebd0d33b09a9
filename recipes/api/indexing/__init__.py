"""Indexing, gather, scatter and masks

`gather` and `scatter` are false friends. PyTorch's work element by element; those of TensorFlow and
Paddle move whole slices, like `index_select`. Paddle's element-wise pair is `take_along_axis` and
`put_along_axis`.

--- zh ---

索引、gather、scatter 与掩码

`gather` 和 `scatter` 同名不同义：PyTorch 的逐元素操作，TensorFlow 和 Paddle 的则像 `index_select` 一样整片搬运。Paddle 里逐元素的一对是 `take_along_axis` 和 `put_along_axis`。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "scatter does something else in Paddle or TensorFlow",
        "index_add or index_put equivalent",
        "take_along_axis and put_along_axis",
        "where, nonzero and masks in another framework",
    ],
    "zh": [
        "scatter 在飞桨和 TensorFlow 里含义不同",
        "index_add、index_put 的对应写法",
        "take_along_axis 和 put_along_axis 怎么用",
        "按索引取值、赋值的 API 对照",
    ],
}
NOTES = {
    "rows_from_the_end": {
        "en": "`tf.gather` does not take negative positions: on the CPU it raises an error.",
        "zh": "`tf.gather` 不支持负数下标，在 CPU 上会报错。",
    },
    "gather": {
        "en": "Without `batch_dims`, `tf.gather` applies every row of the index to every row of the input.",
        "zh": "不指定 `batch_dims` 时，`tf.gather` 会把索引的每一行都用到输入的每一行上。",
    },
    "gather_one_per_row": {
        "en": "With the index first, Paddle's `gather` selects whole columns. Paddle 3.3.1 follows PyTorch when the axis comes first.",
        "zh": "索引写在前面时，Paddle 的 `gather` 选取的是整列；轴写在前面时，Paddle 3.3.1 的行为与 PyTorch 相同。",
    },
    "gather_with_a_smaller_index": {
        "en": "PyTorch's result has the index's shape. `take_along_axis` broadcasts the index over the input.",
        "zh": "PyTorch 的结果与索引同形，`take_along_axis` 则会把索引广播到整个输入。",
    },
    "scatter": {
        "en": "Paddle takes the axis last. Its `scatter` replaces whole rows, though in Paddle 3.3.1 it follows PyTorch when the axis comes first.",
        "zh": "Paddle 把轴放在最后。它的 `scatter` 替换的是整行，不过轴写在前面时，Paddle 3.3.1 的行为与 PyTorch 相同。",
    },
    "scatter_with_a_smaller_index": {
        "en": "By default `put_along_axis` broadcasts the index, and so writes to every row.",
        "zh": "`put_along_axis` 默认会广播索引，于是每一行都被写入。",
    },
    "index_add": {
        "en": "`paddle.scatter` with `overwrite=False` zeroes the chosen rows before it adds to them.",
        "zh": "`paddle.scatter` 在 `overwrite=False` 时会先把选中的行清零再累加。",
    },
    "one_hot": {
        "en": "PyTorch gives `int64`, and the other two `float32`.",
        "zh": "PyTorch 返回 `int64`，另外两个框架返回 `float32`。",
    },
    "select_by_a_smaller_mask": {
        "en": "`masked_select` broadcasts the mask from the last axis; `tf.boolean_mask` matches it with the first.",
        "zh": "`masked_select` 从最后一维开始广播掩码，`tf.boolean_mask` 则把掩码对齐到第一维。",
    },
    "positions_per_axis": {
        "en": "With one argument, `torch.where` gives a tensor for each axis, and `tf.where` a row for each position.",
        "zh": "只有一个参数时，`torch.where` 每个轴返回一个张量，`tf.where` 则每个位置返回一行。",
    },
    "sparse_from_positions": {
        "en": "TensorFlow takes a row for each position, the transpose of the other two, and wants them in order.",
        "zh": "TensorFlow 的索引每个位置占一行，是另外两个框架的转置，而且要求排好序。",
    },
}
NO_EQUIVALENT = {
    "sparse_times_dense": {
        "paddle": {
            "en": "`paddle.sparse.matmul` has no CPU kernel. There, call `to_dense` and multiply.",
            "zh": "`paddle.sparse.matmul` 没有 CPU 实现；在 CPU 上请先调用 `to_dense` 再相乘。",
        }
    }
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`paddle.where` turns a Python float into `float64`, and the result with it: pass `float32` tensors. An index tensor may not be negative: add the axis's length first.",
        "zh": "`paddle.where` 把 Python 浮点数当作 `float64`，结果也随之变成该类型，请传入 `float32` 张量。索引张量里不能有负数，要先加上该轴的长度。",
    },
}
