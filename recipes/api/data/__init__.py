"""Datasets and loaders

`paddle.io` follows `torch.utils.data` closely. `tf.data` has no samplers or loaders: a dataset is a
stream, and each step is a method that returns a new one. Most rows here are the list of what one
epoch yields.

--- zh ---

数据集与加载器

`paddle.io` 和 `torch.utils.data` 很接近。`tf.data` 没有 sampler 和 loader：数据集是一个流，每个处理步骤都是返回新数据集的方法。这里多数行的结果是一个 epoch 产出的全部内容。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "DataLoader equivalent in tf.data",
        "port a Dataset and a sampler to Paddle",
        "split a dataset into training and validation",
        "pad_sequences pads at the front",
    ],
    "zh": [
        "DataLoader 在 tf.data 里怎么写",
        "Dataset 和 Sampler 迁移到飞桨",
        "划分训练集和验证集",
        "pad_sequences 把零补在了前面",
    ],
}
CPU_ONLY = {
    "en": "Data is loaded on the CPU.",
    "zh": "数据是在 CPU 上加载的。",
}
NOTES = {
    "tensor_dataset": {
        "en": "Paddle takes one list, and raises on separate tensors. TensorFlow's `from_tensors` makes a single sample of everything.",
        "zh": "Paddle 接收一个列表，分开传张量会报错。TensorFlow 的 `from_tensors` 会把全部数据当作一个样本。",
    },
    "iterable_dataset": {
        "en": "In Paddle, `list(loader)` asks for a length and raises; iterating works.",
        "zh": "在 Paddle 里，`list(loader)` 会去取长度并报错；直接迭代没有问题。",
    },
    "batch_count": {
        "en": "Paddle ignores a batch size given by position, and makes batches of one.",
        "zh": "按位置传入的 batch 大小会被 Paddle 忽略，每个 batch 只有一个样本。",
    },
    "shuffle": {
        "en": "The orders differ, so the row checks only that each sample comes once. TensorFlow shuffles fully only with a buffer as large as the dataset.",
        "zh": "各框架的顺序不同，所以这一行只检查每个样本恰好出现一次。只有缓冲区和数据集一样大时，TensorFlow 才是完全打乱。",
    },
    "random_split": {
        "en": "Keras does not shuffle unless asked.",
        "zh": "不指定的话，Keras 不会打乱。",
    },
    "random_sampler": {
        "en": "Paddle's loader has no `sampler` argument: wrap the sampler in a `BatchSampler`.",
        "zh": "Paddle 的 loader 没有 `sampler` 参数：请把 sampler 包进 `BatchSampler`。",
    },
    "weighted_sampler": {
        "en": "TensorFlow takes the logarithms of the weights. Paddle raises on a plain list.",
        "zh": "TensorFlow 接收的是权重的对数。Paddle 不接受普通列表，会报错。",
    },
    "distributed_sampler": {
        "en": "PyTorch deals out single samples and Paddle whole batches. Both repeat samples so that every rank gets as many; `shard` does not.",
        "zh": "PyTorch 逐个样本分发，Paddle 按整个 batch 分发。两者都会重复一些样本，让每个 rank 拿到的一样多；`shard` 不会。",
    },
    "distributed_sampler_shuffles": {
        "en": "Only PyTorch shuffles by default.",
        "zh": "只有 PyTorch 默认打乱顺序。",
    },
    "pad_sequence": {
        "en": "Keras pads at the start by default, and converts to int32 unless given a dtype.",
        "zh": "Keras 默认在开头补，而且不给 dtype 就会转成 int32。",
    },
    "pad_time_first": {
        "en": "PyTorch puts time first by default.",
        "zh": "PyTorch 默认把时间维放在最前。",
    },
    "pack_sequences": {
        "en": "Only PyTorch's recurrent layers take packed values. Give the others the padded batch, with `sequence_length` in Paddle and `mask` in Keras.",
        "zh": "只有 PyTorch 的循环层接收打包后的数据。另外两个框架直接传补齐的 batch，Paddle 再加 `sequence_length`，Keras 再加 `mask`。",
    },
}
NO_EQUIVALENT = {
    "worker_info": {
        "tensorflow": {
            "en": "There are no worker processes. Use `map` with `num_parallel_calls`, and `prefetch`.",
            "zh": "没有 worker 进程。请用带 `num_parallel_calls` 的 `map`，再加上 `prefetch`。",
        },
    },
}
RANDOM = ["weighted_sampler"]
