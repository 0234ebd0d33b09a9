"""Sorting, searching and counting

PyTorch's `sort` returns positions with the values, and its `unique` sorts. TensorFlow gives
positions as `int32`, and its `unique` keeps the order of first appearance.

--- zh ---

排序、查找与计数

PyTorch 的 `sort` 连同下标一起返回，`unique` 的结果是排好序的。TensorFlow 的下标是 `int32`，`unique` 按首次出现的顺序排列。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "sort returns no indices",
        "topk or argsort in another framework",
        "unique comes out in another order",
        "count how often each value occurs",
    ],
    "zh": [
        "sort 不返回下标",
        "topk、argsort 的对应写法",
        "unique 去重后顺序不同",
        "统计每个值出现的次数",
    ],
}
NOTES = {
    "sort": {
        "en": "TensorFlow and Paddle return only the values. Unpacking them into two names succeeds if there are two rows.",
        "zh": "TensorFlow 和 Paddle 只返回值；如果恰好有两行，解包成两个变量也不会报错。",
    },
    "argsort": {
        "en": "TensorFlow's positions are `int32`.",
        "zh": "TensorFlow 返回的下标是 `int32`。",
    },
    "top_k": {
        "en": "TensorFlow's positions are `int32`. Cast them afterwards: with `index_type=tf.int64` the gradient raises an error.",
        "zh": "TensorFlow 返回的下标是 `int32`。请事后再转换：指定 `index_type=tf.int64` 的话，求梯度时会报错。",
    },
    "unique": {"en": "`tf.unique` does not sort.", "zh": "`tf.unique` 不排序。"},
    "unique_with_inverse": {
        "en": "The second positional argument is `sorted` in PyTorch and `return_index` in Paddle. Use keywords.",
        "zh": "第二个位置参数在 PyTorch 里是 `sorted`，在 Paddle 里是 `return_index`，请使用关键字参数。",
    },
    "bucketize": {
        "en": "A value on an edge goes to the lower bucket in PyTorch, and to the upper one in `keras.ops.digitize`.",
        "zh": "恰好落在边界上的值，PyTorch 分到较低的桶，`keras.ops.digitize` 分到较高的桶。",
    },
    "histogram": {
        "en": "PyTorch ignores values outside the range; TensorFlow counts them in the end bins. Paddle's counts are `int64`.",
        "zh": "PyTorch 忽略范围之外的值，TensorFlow 把它们计入两端的桶；Paddle 的计数是 `int64`。",
    },
    "box_overlap": {
        "en": "Where two boxes share a coordinate, `tf.maximum` and `tf.minimum` give one of them the whole gradient.",
        "zh": "两个框有相同的坐标时，`tf.maximum` 和 `tf.minimum` 会把梯度全部给其中一个。",
    },
    "non_maximum_suppression": {
        "en": "PyTorch itself has none; the function here stands for `torchvision.ops.nms`. Paddle takes the threshold before the scores, and TensorFlow needs a limit on the count.",
        "zh": "PyTorch 本身没有这个操作，这里的函数代替的是 `torchvision.ops.nms`。Paddle 的阈值在分数之前，TensorFlow 还需要给出数量上限。",
    },
}
GRADIENT_DIFFERS = {"box_overlap": ["tensorflow"]}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "The overlaps are the same, but their gradient differs where two boxes share a coordinate: at a tie `maximum` and `minimum` give it all to the second argument.",
        "zh": "重叠度的值相同，但两个框有相同坐标时梯度不同：两数相等时，`maximum` 和 `minimum` 把梯度全部给第二个参数。",
    },
}
