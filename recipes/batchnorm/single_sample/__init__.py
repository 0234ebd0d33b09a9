"""A batch of one sample reaches BatchNorm

In training, BatchNorm needs more than one value per channel to have a variance. It gets just one when the
size of the dataset leaves a **last batch of one** and the input has no spatial extent, as after a linear
layer or global pooling. That is why training stops at the end of the first epoch.

Only PyTorch raises. Keras subtracts the sample from itself and returns the layer's bias, whatever came
in. Paddle returns the input without normalising it.

In training, drop the incomplete batch; with shuffling, a different sample is left out each epoch. To
predict for one sample, switch to [eval mode](models/train_and_eval), which uses the
[running statistics](batchnorm/running_statistics). If every batch is
[that small](batchnorm/small_batches), use [LayerNorm or GroupNorm](batchnorm/layer_norm).

BatchNorm's other errors are about layout. PyTorch and Paddle expect the channels on axis 1, so a sequence
of shape (batch, time, features) has to be transposed; Keras expects them last.

--- zh ---

BatchNorm 遇到只有一个样本的 batch

训练时，BN 的每个通道至少要有两个值才算得出方差。如果数据集的大小恰好让**最后一个 batch 只剩一个样本**，而输入又没有
空间维度（比如在全连接层或全局池化之后），每个通道就只有一个值。这就是训练总在第一个 epoch 末尾中断的原因。

只有 PyTorch 会报错。Keras 用样本减去它自己，不管输入是什么，输出都是这一层的偏置。Paddle 则不做归一化，原样返回输入。

训练时把不完整的 batch 丢掉即可；只要打乱了顺序，每个 epoch 丢掉的样本都不同。对单个样本做预测，要切换到
[eval 模式](models/train_and_eval)，这时用的是[滑动统计量](batchnorm/running_statistics)。如果每个 batch 都
[这么小](batchnorm/small_batches)，请改用 [LayerNorm 或 GroupNorm](batchnorm/layer_norm)。

BN 的其他报错都和维度顺序有关。PyTorch 和 Paddle 要求通道在第 1 维，所以形状为 (batch, time, features)
的序列要先转置；Keras 则要求通道在最后一维。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "training crashes on the last batch of the epoch",
        "BatchNorm fails with batch size 1",
        "predicting a single sample raises in BatchNorm",
        "BatchNorm outputs zeros for one sample",
        "when do I need drop_last",
        "BatchNorm1d on a sequence has the wrong number of channels",
    ],
    "zh": [
        "每个 epoch 最后一个 batch 报错",
        "batch size 为 1 时 BN 报错",
        "单张图片推理时 BatchNorm 报错",
        "只有一个样本时 BN 输出全是 0",
        "drop_last 什么时候要设",
        "BN 的通道数、输入维度对不上",
    ],
}
FIXES = [
    {
        "errors": ["value per channel when training"],
        "fix": {
            "en": "Pass `drop_last=True` to the training `DataLoader`, and call `model.eval()` before predicting for a single sample.",
            "zh": "训练用的 `DataLoader` 加上 `drop_last=True`；对单个样本做预测之前先调用 `model.eval()`。",
        },
    },
    {
        "errors": ["running_mean should contain", "the shape of scale must equal to"],
        "fix": {
            "en": "Give BatchNorm the size of axis 1 of its input, the previous layer's output channels; transpose (batch, time, features) first.",
            "zh": "BN 的通道数要等于输入第 1 维的大小，也就是上一层的输出通道数；(batch, time, features) 的输入要先转置。",
        },
    },
    {
        "errors": ["D input (got"],
        "fix": {
            "en": "Match the class to the input: the one-dimensional BatchNorm after a linear layer or for sequences, the two-dimensional for a batch of images.",
            "zh": "按输入选择对应的类：全连接层之后或序列用一维的 BN，一批图片用二维的 BN。",
        },
    },
    {
        "errors": ["is incompatible with the layer"],
        "fix": {
            "en": "A layer is built for the rank and channels of its first input: keep the channels last, and make a new layer for each new shape.",
            "zh": "层是按第一次输入的维数和通道数构建的：通道要放在最后一维，形状不同的地方各用一个新的层。",
        },
    },
]
