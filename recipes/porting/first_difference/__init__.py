"""Find the first layer or step where a port differs

Once one layer is wrong, so is everything after it, and only the first difference says where to look.
These scripts evaluate a model once and train it for three steps, noting each layer's output, the
loss, the buffers, each weight's gradient and each updated weight. Run one with
`--dump run.safetensors`, and any other with `--compare run.safetensors`. The second starts from the
weights and batches in the file, and either agrees or exits with the name of the first array that
differs. With no argument, a script dumps its own correct model and plants its traps one at a time.

There is no tolerance to tune. The dump repeats the run with the weights and inputs moved by one
float32 rounding error, and keeps how far each array moves: its **noise floor**. A difference counts
when it is over 32 times that. So the first layer is held tightly, and a late training step, where
rounding has grown, more loosely. The models run in float64, so that their own rounding stays below
the floor. A NaN or an infinity always fails, even if both sides have it, and so does a missing array
or another shape.

For your own model, keep `dump`, `read` and `first_difference`, which are the same in every tab. Put
your model and optimizer into `trace`, and your weights and batches into `start`. Give twin layers the
same name, turn dropout off, and see [the porter](porting/weights) for more kinds of weights.

| The first difference is in | Look at |
|---|---|
| An output, in evaluation | That layer's weights, [padding](porting/same_padding) and defaults, or the code just before it |
| An output, only in training | Dropout, and the layer's training mode |
| The loss | Its reduction, and whether it takes logits |
| A buffer | BatchNorm's momentum, and biased against unbiased variance |
| A gradient | A stopped gradient, or one that was never cleared |
| An updated weight | [The optimizer](porting/same_training), its decay and its schedule |

--- zh ---

定位迁移后第一个不一致的层或训练步

只要有一层算错，后面的就全都不对，只有第一处差异才能说明问题出在哪里。这些脚本先做一次评估，再训练三步，
依次记下每层的输出、loss、buffer、每个权重的梯度和更新后的权重。给一个脚本加上 `--dump run.safetensors`，
再给任意另一个加上 `--compare run.safetensors`。后者从文件里的权重和 batch 出发重跑一遍，要么全部一致，
要么报出第一个不一致的数组并退出。不带参数时，脚本会先导出自己正确的模型，再逐个埋入各种坑。

不需要手调阈值。导出时会把权重和输入扰动一个 float32 舍入误差后重跑，记下每个数组随之变动了多少，这就是它的**噪声底**。
差异超过噪声底的 32 倍才算数。因此第一层卡得很严，而靠后的训练步里舍入误差已被放大，标准也相应放宽。模型用 float64
运行，自身的舍入误差不会超过噪声底。出现 NaN 或无穷大一律判为失败，哪怕两边都有；数组缺失或形状不同也是如此。

用于自己的模型时，保留 `dump`、`read` 和 `first_difference`，它们在各个标签页里完全相同。把模型和优化器写进 `trace`，
把权重和 batch 放进 `start`。对应的层要同名，dropout 要关掉；更多类型的权重见[权重转换器](porting/weights)。

| 第一处差异出现在 | 应当检查 |
|---|---|
| 评估时某层的输出 | 该层的权重、[填充方式](porting/same_padding)和默认参数，或者紧挨在它前面的代码 |
| 仅训练时某层的输出 | dropout，以及该层的训练模式 |
| loss | 归约方式，以及输入是不是 logits |
| buffer | BatchNorm 的 momentum，方差是有偏还是无偏 |
| 梯度 | 梯度是否被截断，或者忘了清零 |
| 更新后的权重 | [优化器](porting/same_training)、权重衰减和学习率调度 |
"""

KIND = "howto"
SYMPTOMS = {
    "en": [
        "the ported model's output differs and I do not know which layer is wrong",
        "compare PyTorch with Keras or Paddle layer by layer",
        "what tolerance to use when comparing two frameworks",
        "debug a numerical mismatch after model conversion",
        "check forward and backward alignment",
    ],
    "zh": [
        "迁移后输出对不上，不知道是哪一层的问题",
        "逐层对比 PyTorch 和 Paddle 的输出与梯度",
        "精度对齐的误差阈值该设多少",
        "模型转换后数值不一致怎么排查",
        "前向对齐、反向对齐怎么做",
    ],
}
CPU_ONLY = {
    "en": "The runs are in float64 and must repeat exactly, which a GPU does not promise.",
    "zh": "这里用 float64 运行，而且要求结果可以精确复现，GPU 不保证这一点。",
}
