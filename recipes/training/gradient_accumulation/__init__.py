"""Accumulate gradients to train with a batch that does not fit

Run several small batches, add up their gradients, and take one step. That gives the very weights of one big
batch, on three conditions.

- **Weight each loss by its share of the group's samples.** The usual `loss / group_size` is right only while every
  batch and every group is full. The last of an epoch seldom is, and the last line below shows the difference.
  If the loss is a mean over tokens, count tokens.
- **Step for the last group too**, however short it is.
- **[Clip](training/clip_gradients) once**, after the sum. Step a [schedule](optimizers/schedule_steps) once
  per group as well.

BatchNorm is the exception: it still sees [small batches](batchnorm/small_batches). If even one sample is too
much, try [gradient checkpointing](performance/gradient_checkpointing).

--- zh ---

显存放不下大 batch 时，用梯度累积

连续跑几个小 batch，把梯度加起来，再更新一次。只要做到下面三点，得到的权重就和直接用大 batch 一样。

- **每个 loss 按它在这一组里的样本占比加权。** 常见的 `loss / group_size` 只在每个 batch、每一组都是满的时候才对，
  而 epoch 的最后一组往往不满，下面最后一行就是由此产生的差别。如果 loss 是对 token 取平均，就按 token 数加权。
- **最后一组也要更新**，不管它多短。
- **只[裁剪](training/clip_gradients)一次**，放在累加完之后。[学习率调度](optimizers/schedule_steps)同样是每组走一步。

BatchNorm 是例外，它看到的仍然是[小 batch](batchnorm/small_batches)。如果连一个样本都放不下，试试
[梯度检查点](performance/gradient_checkpointing)。
"""

KIND = "howto"
SYMPTOMS = {
    "en": [
        "simulate a large batch size on a small GPU",
        "gradient accumulation does not match the big batch",
        "should I divide the loss by the accumulation steps",
        "update the weights every n batches",
    ],
    "zh": [
        "显存不够，怎么变相增大 batch size",
        "梯度累加的结果和大 batch 对不齐",
        "loss 要不要除以累积步数",
        "每隔几个 batch 更新一次参数",
    ],
}
