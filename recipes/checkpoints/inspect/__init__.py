"""See what is in a checkpoint file

You need no model to look into a checkpoint. Give a script the path of your own file, and it lists every
tensor's name, shape, dtype and first value, however deeply the file nests them. `--show` prints one entry
whole. With no path, it writes an example and inspects that.

```sh
danfang run checkpoints/inspect -f torch last.pt --show model/fc.bias
```

A list of tensors is not the network. It tells you the layers' sizes, but not how they connect, and layers
without weights are absent. For that, [print the model](models/structure).

The scripts read data only: a file that [asks to run code](checkpoints/whole_model) is refused. That is a
precaution and not a sandbox, so open a file that you suspect in an isolated environment.

--- zh ---

查看 checkpoint 文件里有什么

不用模型也能查看 checkpoint。把你自己的文件路径传给脚本，不管嵌套多深，
它都会列出每个张量的名字、形状、dtype 和第一个值；
`--show` 可以完整打印其中一项。不传路径时，脚本会自己写一个示例文件来演示。

```sh
danfang run checkpoints/inspect -f torch last.pt --show model/fc.bias
```

张量列表不等于网络结构。从中能看出各层的大小，但看不出它们怎么连接，没有权重的层更是完全不会出现。想看结构，请
[打印模型](models/structure)。

脚本只读数据，[要求执行代码](checkpoints/whole_model)的文件会被拒绝。这只是一道防线，不是沙箱，可疑的文件还是要在隔离
环境里打开。
"""

KIND = "howto"
CPU_ONLY = {
    "en": "The file is read on the CPU, wherever it was saved from.",
    "zh": "不管文件是在什么设备上保存的，都读到 CPU 上。",
}
SYMPTOMS = {
    "en": [
        "list the variable names and shapes in a ckpt, pth or pdparams file",
        "inspect_checkpoint says Total number of params: 0",
        "open a weights file without the model",
        "print the keys of a state dict on disk",
    ],
    "zh": [
        "查看 ckpt、pth、pdparams 文件里的参数名和形状",
        "打印 checkpoint 中变量的值",
        "从 ckpt 能看出网络结构吗",
        "没有模型代码怎么打开权重文件",
    ],
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "Paddle's own files work, but `.safetensors` files do not: `safetensors.paddle` needs `paddle.float8_e4m3fn`, which this version lacks. Upgrade Paddle, or read them with `safetensors.numpy`.",
        "zh": "Paddle 自己的文件可以用，`.safetensors` 不行：`safetensors.paddle` 要用到 `paddle.float8_e4m3fn`，这个版本还没有。请升级 Paddle，或者改用 `safetensors.numpy` 读取。",
    },
    "tensorflow 2.15.1": {
        "en": "Keras 2 writes bfloat16 weights to a `.keras` file without naming their dtype, so they are listed as raw bytes, `|V2`, with no first value. A TensorFlow checkpoint keeps the dtype.",
        "zh": "Keras 2 把 bfloat16 权重写进 `.keras` 文件时不记录 dtype，所以只能显示成原始字节 `|V2`，也没有第一个值。TensorFlow 的 checkpoint 会保留 dtype。",
    },
}
