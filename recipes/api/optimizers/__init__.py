"""Optimizers

Each row is the weights after five steps on one loss, whose gradients range from large to tiny.
Optimizers of the same name differ in their defaults, in where epsilon is added, and in what weight
decay means.

--- zh ---

优化器

每一行是在同一个损失上走五步之后的权重，各分量的梯度有大有小。同名的优化器，默认值、epsilon 加在哪里、weight decay 的含义都可能不同。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "the same optimizer takes other steps in another framework",
        "RMSprop does not match PyTorch",
        "torch.optim equivalent in Keras or Paddle",
        "alpha or rho, eps or epsilon",
    ],
    "zh": [
        "同名优化器的更新结果不一样",
        "RMSProp 和 PyTorch 对不齐",
        "torch.optim 在 Keras 和飞桨里的对应写法",
        "优化器的参数名对照",
    ],
}
FIXES = [
    {
        "errors": ["`torch.cuda.amp.GradScaler(args...)` is deprecated"],
        "fix": {
            "en": 'Write `torch.amp.GradScaler("cuda")`; its other arguments and its methods are the same.',
            "zh": '改写成 `torch.amp.GradScaler("cuda")`，其余参数和方法不变。',
        },
    },
    {
        "errors": ["GradScaler is enabled, but CUDA is not available"],
        "fix": {
            "en": "No GPU was found, so the loss is not scaled: check the installation if you expected one, or pass `enabled=torch.cuda.is_available()`.",
            "zh": "没找到 GPU，所以不做 loss 缩放：本该有 GPU 就检查安装，否则传入 `enabled=torch.cuda.is_available()`。",
        },
    },
    {
        "errors": ["AmpScaler can only be enabled on"],
        "fix": {
            "en": "The scaler does nothing on the CPU: check the installation if you expected a GPU, or pass `enable=False`.",
            "zh": "scaler 在 CPU 上不起作用：本该有 GPU 就检查安装，否则传入 `enable=False`。",
        },
    },
]
NOTES = {
    "sgd": {
        "en": "Paddle takes the rate first, and raises on PyTorch's order.",
        "zh": "Paddle 的第一个参数是学习率，按 PyTorch 的顺序传会报错。",
    },
    "sgd_momentum": {
        "en": "Paddle's `SGD` has no momentum, and raises if given one.",
        "zh": "Paddle 的 `SGD` 没有 momentum，传了会报错。",
    },
    "sgd_weight_decay": {
        "en": "PyTorch adds the decay to the gradient, so it gathers momentum. In Keras that is an `L2` regulariser of half the strength.",
        "zh": "PyTorch 把衰减加进梯度，所以它也会积累动量。在 Keras 里，这相当于系数减半的 `L2` 正则。",
    },
    "sgd_changing_rate": {
        "en": "Keras folds the rate into the velocity, so a new rate takes effect only gradually.",
        "zh": "Keras 把学习率乘进了速度里，所以新的学习率只能逐渐生效。",
    },
    "adam": {
        "en": "Paddle raises on `betas`. Keras agrees while the gradients are much larger than epsilon.",
        "zh": "Paddle 不接受 `betas`，会报错。只要梯度远大于 epsilon，Keras 的结果就一致。",
    },
    "adam_tiny_gradients": {
        "en": "Keras adds epsilon before the bias correction, which makes it much larger in the early steps.",
        "zh": "Keras 在偏差修正之前加 epsilon，相当于在最初若干步里把它放大了很多。",
    },
    "adam_weight_decay": {
        "en": "With `weight_decay`, Keras's Adam is AdamW.",
        "zh": "Keras 的 Adam 加上 `weight_decay` 就是 AdamW。",
    },
    "adamw": {
        "en": "The default decay is 0.01 in PyTorch and Paddle, and smaller in Keras.",
        "zh": "默认的衰减在 PyTorch 和 Paddle 里是 0.01，在 Keras 里更小。",
    },
    "rmsprop": {
        "en": "Each framework has its own default smoothing. To follow PyTorch, pass `rho=0.99` and the square of its epsilon.",
        "zh": "三个框架默认的平滑系数各不相同。要对齐 PyTorch，传 `rho=0.99`，epsilon 取它的平方。",
    },
    "rmsprop_epsilon": {
        "en": "PyTorch adds epsilon to the square root; the others add it under the root. Squaring it comes close, except for gradients about as small as epsilon.",
        "zh": "PyTorch 把 epsilon 加在根号外，另外两个加在根号内。取平方就很接近了，除非梯度小到和 epsilon 相当。",
    },
    "adagrad": {
        "en": "Keras starts its accumulator above zero and adds epsilon under the root. Paddle's default epsilon is larger than PyTorch's.",
        "zh": "Keras 的累加器初值大于零，epsilon 加在根号内。Paddle 默认的 epsilon 比 PyTorch 的大。",
    },
    "adadelta": {
        "en": "PyTorch's default rate is a thousand times the others'.",
        "zh": "PyTorch 默认的学习率是另外两个的一千倍。",
    },
    "adamax": {
        "en": "PyTorch's default rate is twice the others'.",
        "zh": "PyTorch 默认的学习率是另外两个的两倍。",
    },
    "nadam": {
        "en": "Keras's `momentum_decay` is fixed at 1, so it cannot match PyTorch's much smaller default. Paddle has PyTorch's default.",
        "zh": "Keras 的 `momentum_decay` 固定为 1，无法对上 PyTorch 小得多的默认值。Paddle 的默认值与 PyTorch 相同。",
    },
    "parameter_groups": {
        "en": "A group's rate replaces the optimizer's in PyTorch and multiplies it in Paddle. In Keras, give each group its own optimizer.",
        "zh": "参数组的学习率在 PyTorch 里取代优化器的学习率，在 Paddle 里则与之相乘。在 Keras 里，请给每组各用一个优化器。",
    },
    "loss_scaling": {
        "en": "One step, with the loss scaled up for float16 and the gradients scaled back. On a CPU Paddle's scaler switches itself off. `torch.cuda.amp.GradScaler` is the deprecated name, and works only on a GPU.",
        "zh": "只走一步：为 float16 放大损失，再把梯度缩回去。在 CPU 上，Paddle 的 scaler 会自动关闭。`torch.cuda.amp.GradScaler` 是已弃用的旧名字，只在 GPU 上起作用。",
    },
}
NO_EQUIVALENT = {
    "radam": {
        "tensorflow": {
            "en": "Keras has no RAdam. Adam with a warm-up schedule serves the same purpose.",
            "zh": "Keras 没有 RAdam。给 Adam 加上学习率预热可以达到同样的目的。",
        },
    },
    "lbfgs": {
        "tensorflow": {
            "en": "Keras has no L-BFGS. Use `tfp.optimizer.lbfgs_minimize` from TensorFlow Probability, or SciPy.",
            "zh": "Keras 没有 L-BFGS。请用 TensorFlow Probability 的 `tfp.optimizer.lbfgs_minimize`，或者 SciPy。",
        },
    },
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "Keras 2 does not pass the rate to `update_step`, so `TorchSGD` needs Keras 3. Its `LossScaleOptimizer` is in `keras.mixed_precision`.",
        "zh": "Keras 2 不会把学习率传给 `update_step`，所以 `TorchSGD` 需要 Keras 3。它的 `LossScaleOptimizer` 在 `keras.mixed_precision` 里。",
    },
}
