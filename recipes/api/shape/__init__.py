"""Shapes, joining and splitting

Three names mean different things: `size` is the shape only in PyTorch, `split` takes a chunk's size
only in PyTorch, and `repeat` tiles in PyTorch but repeats each element in TensorFlow.

--- zh ---

形状、拼接与切分

有三个名字含义不同：`size` 只在 PyTorch 里表示形状；`split` 只在 PyTorch 里接收每块的大小；`repeat` 在 PyTorch 里是整体平铺，在 TensorFlow 里却是逐个元素重复。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "split gives the wrong number of pieces",
        "split takes a size or a count",
        "repeat, tile or expand",
        "size returns a number instead of the shape",
    ],
    "zh": [
        "split 切出来的份数不对",
        "split 的参数是每份大小还是份数",
        "repeat、tile、expand 的区别",
        "size 返回的是元素个数而不是形状",
    ],
}
NOTES = {
    "shape_of": {
        "en": "`size` counts the elements in TensorFlow and Paddle. In Paddle 3.3.1 it can also be called, and then gives the shape.",
        "zh": "在 TensorFlow 和 Paddle 里，`size` 是元素个数。Paddle 3.3.1 里它也可以被调用，此时返回形状。",
    },
    "squeeze_a_longer_axis": {
        "en": "PyTorch and Paddle leave a longer axis alone; `tf.squeeze` raises an error.",
        "zh": "该维长度大于一时，PyTorch 和 Paddle 保持不变，`tf.squeeze` 则会报错。",
    },
    "swap_two_axes": {
        "en": "`transpose` takes a whole permutation in TensorFlow and Paddle. Paddle 3.3.1 also accepts PyTorch's two axes.",
        "zh": "TensorFlow 和 Paddle 的 `transpose` 接收完整的轴排列；Paddle 3.3.1 也接受 PyTorch 那样的两个轴。",
    },
    "transpose_a_batch": {
        "en": "Without a permutation, `tf.transpose` reverses all the axes, the batch included.",
        "zh": "不给出排列时，`tf.transpose` 会反转所有的轴，包括 batch 维。",
    },
    "split_by_size": {
        "en": "An integer is the size of each piece in PyTorch, and the number of pieces in the other two. If the size does not divide the axis, list the sizes.",
        "zh": "整数参数在 PyTorch 里是每块的大小，在另外两个框架里是块数。不能整除时，请逐一列出各块的大小。",
    },
    "chunk_unevenly": {
        "en": "PyTorch makes the last piece smaller. The other two raise an error unless the sizes are listed.",
        "zh": "PyTorch 会让最后一块小一些；另外两个框架必须列出各块大小，否则报错。",
    },
    "split_at_positions": {
        "en": "`tf.split` reads a list as sizes, and `keras.ops.split` as positions.",
        "zh": "`tf.split` 把列表当作各块的大小，`keras.ops.split` 则当作切分位置。",
    },
    "repeat": {
        "en": "`tf.repeat` is PyTorch's `repeat_interleave`: the same shape, in another order.",
        "zh": "`tf.repeat` 对应 PyTorch 的 `repeat_interleave`，形状相同，顺序不同。",
    },
    "repeat_into_a_new_axis": {
        "en": "`tf.tile` needs exactly one count per axis. Paddle 3.3.1 has PyTorch's `repeat` as well as `tile`.",
        "zh": "`tf.tile` 要求每个轴恰好对应一个次数。Paddle 3.3.1 除 `tile` 外也有 PyTorch 式的 `repeat`。",
    },
    "sliding_windows": {
        "en": "Where windows overlap, Paddle's `unfold` keeps the gradient of only one of them. "
        "The gradient of an element that is in no window is left uninitialised.",
        "zh": "窗口重叠时，Paddle 的 `unfold` 只保留其中一个窗口的梯度；没有落进任何窗口的元素，"
        "梯度是未初始化的内存。",
    },
    "strided_view": {
        "en": "Where the view repeats an element, `paddle.as_strided` does not add up its gradients.",
        "zh": "视图里有重复元素时，`paddle.as_strided` 不会累加它们的梯度。",
    },
}
NO_EQUIVALENT = {
    "memory_layout": {
        "tensorflow": {
            "en": "Every tensor is dense and row-major, and its address is hidden. Remove the test.",
            "zh": "张量总是按行优先紧密存放，地址也不公开，删掉这类判断即可。",
        }
    }
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`view_as` has no gradient: use `reshape`. `transpose` takes only a full list of axes.",
        "zh": "`view_as` 没有梯度，请用 `reshape`。`transpose` 只接受完整的轴列表。",
    },
}
