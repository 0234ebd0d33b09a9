"""Modules and parameters

A `Module` is a `Layer` in Paddle and in Keras. Paddle keeps most of PyTorch's methods, sometimes
under older names. Keras calls `forward` `call`, passes the mode as an argument, and keeps buffers
as weights that are not trainable.

--- zh ---

模块与参数

`Module` 在 Paddle 和 Keras 里都叫 `Layer`。Paddle 保留了 PyTorch 的大部分方法，有些用的是旧名字。Keras 把 `forward` 叫作 `call`，训练模式通过参数传入，buffer 则是不可训练的权重。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "nn.Module methods in Paddle or Keras",
        "register_buffer or nn.Parameter equivalent",
        "named_modules or sublayers",
        "forward or call",
    ],
    "zh": [
        "nn.Module 的方法在飞桨和 Keras 里叫什么",
        "register_buffer、nn.Parameter 的对应写法",
        "named_modules 和 sublayers",
        "自定义网络写 forward 还是 call",
    ],
}
FIXES = [
    {
        "errors": ["`torch.nn.utils.weight_norm` is deprecated"],
        "fix": {
            "en": "Use `torch.nn.utils.parametrizations.weight_norm`, which computes the same weight but stores its two parts under other names.",
            "zh": "改用 `torch.nn.utils.parametrizations.weight_norm`，算出的权重相同，只是两个分量的名字变了。",
        },
    },
]
NOTES = {
    "module_list": {
        "en": "Keras tracks a plain list that is an attribute of a layer; [the others do not](eager/layer_lists).",
        "zh": "普通列表作为层的属性时，Keras 会跟踪其中的层，[另外两个框架不会](eager/layer_lists)。",
    },
    "parameter": {
        "en": "In older versions of Paddle, use `create_parameter`.",
        "zh": "旧版本的 Paddle 里请用 `create_parameter`。",
    },
    "parameter_count": {
        "en": "Keras's `weights` and `count_params` include what PyTorch calls buffers.",
        "zh": "Keras 的 `weights` 和 `count_params` 把 PyTorch 所说的 buffer 也算在内。",
    },
    "batch_norm_parameters": {
        "en": "Paddle lists the running statistics among the parameters, so unfreezing or averaging every parameter touches them too.",
        "zh": "Paddle 把滑动统计量也列在参数里，所以对全部参数做解冻或平均时也会动到它们。",
    },
    "load_state": {
        "en": "PyTorch raises on a missing key, and Paddle only warns. Keras goes by order, not by name.",
        "zh": "缺少某个键时 PyTorch 会报错，Paddle 只给警告。Keras 按顺序而不是按名字对应。",
    },
    "all_modules": {
        "en": "`sublayers` leaves out the layer itself by default.",
        "zh": "`sublayers` 默认不包含这个层自己。",
    },
    "freeze": {
        "en": "Only in Keras does freezing also [stop batch normalisation's statistics](batchnorm/freeze).",
        "zh": "只有在 Keras 里，冻结才会同时[停止更新 batch 归一化的统计量](batchnorm/freeze)。",
    },
    "zero_grad": {
        "en": "PyTorch drops the gradients and Paddle fills them with zeros, so momentum and decay go on moving a parameter that is no longer used.",
        "zh": "PyTorch 会丢弃梯度，Paddle 则把它们填成零，所以不再使用的参数仍会被动量和衰减继续改动。",
    },
    "reset_parameters": {
        "en": "Only PyTorch's layers have this method; elsewhere, call an initialiser again.",
        "zh": "只有 PyTorch 的层有这个方法；在其他框架里请重新调用初始化器。",
    },
    "weight_norm": {
        "en": "The row is the learnt length of each output's weights, which for Paddle's linear layer needs `dim=1`. Keras has no such wrapper: keep the length and the direction as two weights. PyTorch has deprecated this function for the one in `nn.utils.parametrizations`.",
        "zh": "这一行是每个输出对应权重的可学习长度，对 Paddle 的线性层要传 `dim=1`。Keras 没有这种包装：请把长度和方向存成两个权重。PyTorch 已弃用这个函数，改为推荐 `nn.utils.parametrizations` 里的同名函数。",
    },
    "compile_model": {
        "en": "The backends chosen here capture the graph without generating code; leave `backend` out for speed.",
        "zh": "这里选的后端只捕获计算图，不生成代码；想要提速就去掉 `backend`。",
    },
    "script_model": {
        "en": "PyTorch 2.16 no longer has `torch.jit.script`. `torch.compile` with `fullgraph=True` also captures the whole model, but cannot be saved.",
        "zh": "PyTorch 2.16 已经没有 `torch.jit.script`。`torch.compile` 加上 `fullgraph=True` 同样捕获整个模型，但结果不能保存。",
    },
    "trace_save_and_load": {
        "en": "PyTorch 2.16 no longer has `torch.jit.save`. Use `torch.export`, as the next row does.",
        "zh": "PyTorch 2.16 已经没有 `torch.jit.save`。请像下一行那样改用 `torch.export`。",
    },
    "export_and_load": {
        "en": 'See [exporting](checkpoints/export). For ONNX, which needs other packages and is not run here, `torch.onnx.export` takes a file name, `paddle.onnx.export` a prefix to which it adds `.onnx`, and Keras\'s `export` takes `format="onnx"`.',
        "zh": '见[导出模型](checkpoints/export)。导出 ONNX 需要别的包，这里没有运行：`torch.onnx.export` 接收文件名，`paddle.onnx.export` 接收前缀并自动加上 `.onnx`，Keras 的 `export` 则传 `format="onnx"`。',
    },
}
NO_EQUIVALENT = {
    "all_modules": {
        "tensorflow": {
            "en": "There is no public walk of nested layers. Recurse through each model's `layers`.",
            "zh": "没有公开的遍历嵌套层的方法。请沿着每个模型的 `layers` 递归。",
        },
    },
    "apply_to_modules": {
        "tensorflow": {
            "en": "Loop over `model.layers`, or pass each layer its initialiser.",
            "zh": "请遍历 `model.layers`，或者给每个层传入初始化器。",
        },
    },
    "training_mode": {
        "tensorflow": {
            "en": "A layer has no mode. Pass `training=True` to each call, as `fit` does.",
            "zh": "层没有模式之分。每次调用时传入 `training=True`，`fit` 就是这么做的。",
        },
    },
    "zero_grad": {
        "tensorflow": {
            "en": "Gradients are returned by the tape and never stored, so there is nothing to clear.",
            "zh": "梯度由 tape 返回，不会保存下来，所以无需清零。",
        },
    },
    "forward_hook": {
        "tensorflow": {
            "en": "Keras has no hooks. Wrap the layer, or build a `keras.Model` whose outputs include the layer's.",
            "zh": "Keras 没有 hook。可以把这个层包一层，或者建一个 `keras.Model`，把该层的输出也作为模型的输出。",
        },
    },
    "data_parallel": {
        "tensorflow": {
            "en": "Build the model under `tf.distribute.MirroredStrategy`: see [data parallelism](distributed/data_parallel).",
            "zh": "在 `tf.distribute.MirroredStrategy` 的作用域里创建模型，见[数据并行](distributed/data_parallel)。",
        },
        "paddle": {
            "en": "`paddle.DataParallel` runs one process per device, like `DistributedDataParallel`: see [data parallelism](distributed/data_parallel).",
            "zh": "`paddle.DataParallel` 每个设备一个进程，相当于 `DistributedDataParallel`，见[数据并行](distributed/data_parallel)。",
        },
    },
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "A variable's name ends in `:0`. Keras 2 uses `tf.Variable` for `keras.Variable`.",
        "zh": "变量名以 `:0` 结尾。Keras 2 里用 `tf.Variable` 代替 `keras.Variable`。",
    },
    "paddle 2.6.2": {
        "en": "`eval()` and `train()` return `None`, so call them on a line of their own.",
        "zh": "`eval()` 和 `train()` 返回 `None`，要单独写一行，不能链式调用。",
    },
}
