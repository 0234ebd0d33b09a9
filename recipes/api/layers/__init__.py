"""Layers

The layers compute the same things from weights laid out differently. A linear weight is (out, in)
only in PyTorch, Keras puts a kernel's channels last, and only PyTorch's recurrent layers put time
first. In each row `loaded` gives the layer PyTorch's weights, so the row also shows how to convert
them.

--- zh ---

网络层

各框架的层算的是同一件事，只是权重的排布不同。只有 PyTorch 的线性层权重是 (out, in)；Keras 把卷积核的通道维放在最后；只有 PyTorch 的循环层把时间维放在最前。每一行都用 `loaded` 把 PyTorch 的权重装进层里，所以也顺带给出了权重的转换方法。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "Linear, Conv2d or Embedding in another framework",
        "do I have to transpose the weights of a fully connected layer",
        "square Linear weight loads but the output is wrong",
        "layout of a convolution kernel",
    ],
    "zh": [
        "Linear、Conv2d、Embedding 的对应写法",
        "全连接层的权重要不要转置",
        "方阵权重加载不报错，输出却不对",
        "卷积核的维度顺序",
    ],
}
NOTES = {
    "linear": {
        "en": "The weight is (out, in) in PyTorch and (in, out) in the others. A square one loads without complaint, so transpose by layer type, never by shape.",
        "zh": "权重在 PyTorch 里是 (out, in)，在另外两个框架里是 (in, out)。方阵不转置也能装进去，所以要按层的类型决定是否转置，不能看形状。",
    },
    "linear_without_bias": {
        "en": "Paddle raises on `bias=False`.",
        "zh": "Paddle 不接受 `bias=False`，会报错。",
    },
    "linear_function": {
        "en": "Paddle's function does not transpose the weight.",
        "zh": "Paddle 的这个函数不会转置权重。",
    },
    "conv2d": {
        "en": "Reversing every axis of a square kernel gives Keras's shape, but swaps height and width.",
        "zh": "把方形卷积核的所有轴倒过来，形状正好符合 Keras，但高和宽被对调了。",
    },
    "conv2d_strided": {
        "en": "At stride 2 on an even size, `same` pads only the end: the shape is right and every window is shifted.",
        "zh": "步长为 2 且边长为偶数时，`same` 只在末尾补：形状没错，但所有窗口都错位了。",
    },
    "conv2d_dilated": {
        "en": "`tf.nn.conv2d` takes a dilation too, but then has no gradient on a CPU.",
        "zh": "`tf.nn.conv2d` 也接受 dilation，但那样在 CPU 上无法求梯度。",
    },
    "conv2d_depthwise": {
        "en": "Keras's depthwise kernel is (height, width, channels, multiplier), unlike its ordinary one.",
        "zh": "Keras 的 depthwise 卷积核是 (height, width, channels, multiplier)，与普通卷积核不同。",
    },
    "conv_transpose2d": {
        "en": "Keras's `same` gives the right shape, shifted by a pixel. Use `valid`, then crop `padding` from the start and `padding - output_padding` from the end.",
        "zh": "Keras 的 `same` 形状正确，但错开了一个像素。请用 `valid`，再从开头裁掉 `padding`，从末尾裁掉 `padding - output_padding`。",
    },
    "embedding_with_padding": {
        "en": "PyTorch returns the padding row as stored and only withholds its gradient; Paddle returns zeros. They agree while that row is zero, which a checkpoint does not promise.",
        "zh": "PyTorch 原样返回 padding 那一行，只是不给它梯度；Paddle 则返回全零。只有这一行本来就是零时两者才一致，而 checkpoint 并不保证这一点。",
    },
    "lstm": {
        "en": "Keras has one bias, the sum of PyTorch's two, and returns only the last step unless asked for all.",
        "zh": "Keras 只有一个偏置，等于 PyTorch 两个偏置之和；而且默认只返回最后一步。",
    },
    "lstm_time_first": {
        "en": "PyTorch's default layout is (time, batch, features); the others' is (batch, time, features). The result has the same shape either way.",
        "zh": "PyTorch 默认的布局是 (time, batch, features)，另外两个是 (batch, time, features)。弄反了结果的形状也不变。",
    },
    "lstm_bidirectional": {
        "en": "Paddle raises on `bidirectional=True`.",
        "zh": "Paddle 不接受 `bidirectional=True`，会报错。",
    },
    "gru": {
        "en": "Time comes first only in PyTorch. Keras also orders the gates differently.",
        "zh": "只有 PyTorch 把时间维放在最前。Keras 的门的顺序也不同。",
    },
    "simple_rnn": {
        "en": "Time comes first only in PyTorch. In Paddle and Keras, `RNN` is a wrapper that runs a cell.",
        "zh": "只有 PyTorch 把时间维放在最前。Paddle 和 Keras 里的 `RNN` 是用来循环执行 cell 的包装层。",
    },
    "lstm_cell": {
        "en": "PyTorch returns `(h, c)`; the others return `(h, (h, c))`, which unpacks into two names just as well.",
        "zh": "PyTorch 返回 `(h, c)`；另外两个返回 `(h, (h, c))`，同样能解包成两个变量。",
    },
    "gru_cell": {
        "en": "Keras puts the update gate before the reset gate, so weights that are only transposed load and mislead.",
        "zh": "Keras 把更新门排在重置门之前，只做转置的权重能装进去，但结果是错的。",
    },
    "dropout": {
        "en": "A new PyTorch or Paddle layer is in training mode. Outside `fit`, a Keras layer drops nothing unless called with `training=True`.",
        "zh": "PyTorch 和 Paddle 新建的层处于训练模式。在 `fit` 之外，Keras 的层只有传了 `training=True` 才会丢弃。",
    },
    "dropout_function": {
        "en": "Pass `training` by keyword: Paddle's third argument is `axis`.",
        "zh": "`training` 要用关键字传：Paddle 的第三个参数是 `axis`。",
    },
    "flatten": {
        "en": "Flattening channels-last images orders the features differently, which scrambles a ported linear layer after it.",
        "zh": "通道在最后的图像展平后特征顺序不同，后面迁移过来的线性层就对不上了。",
    },
    "unfold_patches": {
        "en": "`keras.ops.unfold` takes channels-first images, as PyTorch does.",
        "zh": "`keras.ops.unfold` 和 PyTorch 一样，接收通道在前的图像。",
    },
    "unfold_dilated": {
        "en": "The third argument is the dilation in PyTorch and the stride in Paddle.",
        "zh": "第三个参数在 PyTorch 里是 dilation，在 Paddle 里是步长。",
    },
    "pixel_shuffle": {
        "en": "PyTorch reads the channels as (channel, row, column) and TensorFlow as (row, column, channel). They agree only for one output channel.",
        "zh": "PyTorch 把通道看作 (channel, row, column)，TensorFlow 看作 (row, column, channel)。只有输出为单通道时两者才一致。",
    },
    "pixel_unshuffle": {
        "en": "The channels come out in another order in TensorFlow.",
        "zh": "TensorFlow 输出的通道顺序不同。",
    },
}
RANDOM = ["dropout", "dropout_function", "dropout_channels"]
