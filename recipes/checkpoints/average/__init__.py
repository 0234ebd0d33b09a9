"""Average the weights of the last epochs

Late in training the weights bounce around a good point, and the mean of the last few checkpoints is often
nearer to it than any one of them. In the example, a weight whose best value is 1 swings from side to side;
the mean of four epochs is 1.04. Average only checkpoints of one run, and validate the result.

```sh
danfang run checkpoints/average -f torch epoch8.pt epoch9.pt epoch10.pt --output average.pt
```

Two details matter. Add in float64, since a sum in half precision rounds or overflows. And leave integers
alone: the mean of a counter such as BatchNorm's `num_batches_tracked` means nothing, so the scripts take it
from the last file. BatchNorm's statistics are averaged like weights, which is only an approximation; you
can [recompute them](batchnorm/stale_statistics).

The function takes weights that you have loaded. The rest of each script reads and writes the files.

Paths that differ only in their numbers are sorted by those, from the left, so `epoch*.pt` is safe to pass. Give
any others oldest first. The scripts read what [inspect](checkpoints/inspect) does, shards included, but not a
`tf.train.Checkpoint` or an older `.h5` file. The output is one new file that holds only the weights, under their
old names. From safetensors to safetensors, it also keeps the last file's metadata. The scripts refuse to replace
a file that exists.

--- zh ---

对最后几个 epoch 的权重取平均

训练后期，权重会在一个不错的位置附近来回跳，最后几个 checkpoint 的平均往往比其中任何一个都更靠近它。示例里的权重最优值是
1，训练时左右摆动，四个 epoch 的平均是 1.04。只能对同一次训练的 checkpoint 取平均，结果也要在验证集上确认。

```sh
danfang run checkpoints/average -f torch epoch8.pt epoch9.pt epoch10.pt --output average.pt
```

有两个细节。一是用 float64 累加，半精度求和会丢精度甚至溢出。二是整数不要平均：像 BatchNorm 的
`num_batches_tracked` 这样的计数器，平均值没有意义，脚本直接取最后一个文件里的值。BatchNorm 的统计量和权重一样取平均，
这只是近似，也可以[重新统计](batchnorm/stale_statistics)。

这个函数接收的是已经加载好的权重，脚本的其余部分负责读写文件。

只有数字不同的路径会从左到右按数字排序，所以可以直接传 `epoch*.pt`；其他情况请按从旧到新的顺序给出。
[查看 checkpoint](checkpoints/inspect) 的脚本能读的文件这里都能读，包括分片，但 `tf.train.Checkpoint` 和旧的 `.h5` 文件除外。
输出是一个只含权重的新文件，权重的名字保持不变；输入和输出都是 safetensors 时，还会保留最后一个文件的元数据。脚本不会覆盖已有的文件。
"""

KIND = "howto"
SNIPPET = {"all": ["average"]}
CPU_ONLY = {
    "en": "The files are averaged on the CPU, which leaves the GPU to training.",
    "zh": "平均在 CPU 上完成，不占用训练的 GPU。",
}
SYMPTOMS = {
    "en": [
        "average several checkpoints into one model",
        "averaging fails on num_batches_tracked",
        "stochastic weight averaging or a model soup from saved files",
        "merge the best epochs into one set of weights",
        "combine the weights of several trained models of one architecture",
    ],
    "zh": [
        "多个 checkpoint 做模型平均",
        "权重平均时 num_batches_tracked 报错",
        "把最后几轮的权重取平均",
        "SWA、模型参数融合怎么做",
        "把结构相同的几个模型的权重融合成一个",
    ],
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "Writing a `.safetensors` file fails: `safetensors.paddle` needs `paddle.float8_e4m3fn`, which this version lacks. Upgrade Paddle, or write a `.pdparams` file. A file that holds float8 cannot be read either.",
        "zh": "无法写出 `.safetensors` 文件：`safetensors.paddle` 要用到 `paddle.float8_e4m3fn`，这个版本还没有。请升级 Paddle，或者改为写出 `.pdparams` 文件。含有 float8 的文件也无法读取。",
    },
}
