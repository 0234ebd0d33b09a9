"""See what is in a checkpoint file

You need no model to look into a checkpoint. Give a script the path of your own file, and it lists every
tensor's name, shape, dtype and first value, however deeply the file nests them. `--show` prints one entry
whole. With no path, it writes an example and inspects that.

```sh
danfang run checkpoints/inspect -f torch last.pt --show model/fc.bias
```

A list of tensors is not the network. It tells you the layers' sizes, but not how they connect, and layers
without weights are absent. For that, [print the model](models/structure).

The path may also be a folder of shards, or their index. The format is told from the first bytes, and a
refusal names the cause and the next step: a Git LFS pointer, a file [cut short](checkpoints/damaged_file),
or another framework's file.

A pickle can [ask to run code](checkpoints/whole_model). The scripts rebuild tensors and NumPy values, and
put an inert stand-in in place of any other class or function. So you can read a Lightning checkpoint without
Lightning, and see the fields of an `argparse.Namespace`. A file that lists well is therefore not proved safe
to load. This is a precaution and not a sandbox: open a file that you suspect in an isolated environment.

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

路径也可以是存放分片的目录，或者分片的索引文件。格式根据文件开头的字节判断；读不了时，脚本会说明原因和下一步怎么做，
比如文件是 Git LFS 指针、[不完整](checkpoints/damaged_file)，或者属于别的框架。

pickle 可以[要求执行代码](checkpoints/whole_model)。脚本只还原张量和 NumPy 的值，其他的类和函数都换成不做任何事的占位对象。
所以没装 Lightning 也能读它的 checkpoint，也能看到 `argparse.Namespace` 的各个字段。也正因如此，能列出内容并不说明文件
可以放心加载。这只是一道防线，不是沙箱，可疑的文件还是要在隔离环境里打开。
"""

KIND = "howto"
SNIPPET = {
    "all": ["read", "flatten", "describe"],
    "tensorflow": ["read_any", "describe"],
    "tf1": [],
}
LINES = {
    "all": ["entries = dict(flatten", "for name, value in entries.items()"],
    "tensorflow": ["entries = ", "for name, value in entries.items()"],
    "tf1": ["reader = ", "entries = "],
}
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
        "read the value of one variable from a checkpoint",
        "view the contents of a saved model file",
    ],
    "zh": [
        "查看 ckpt、pth、pdparams 文件里的参数名和形状",
        "打印 checkpoint 中变量的值",
        "从 ckpt 能看出网络结构吗",
        "没有模型代码怎么打开权重文件",
        "从 checkpoint 里读出某个变量的值",
        "查看保存的模型文件里有什么",
    ],
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "Keras 2 writes bfloat16 weights to a `.keras` file without naming their dtype, so they are listed as raw bytes, `|V2`, with no first value. A TensorFlow checkpoint keeps the dtype.",
        "zh": "Keras 2 把 bfloat16 权重写进 `.keras` 文件时不记录 dtype，所以只能显示成原始字节 `|V2`，也没有第一个值。TensorFlow 的 checkpoint 会保留 dtype。",
    },
    "paddle 2.6.2": {
        "en": "This version has no float8 dtype, so a file that holds one is refused. Read such a file with Paddle 3; the other checks pass.",
        "zh": "这个版本没有 float8 类型，含有 float8 的文件无法读取。这类文件请用 Paddle 3 读取；其余检查都能通过。",
    },
}
