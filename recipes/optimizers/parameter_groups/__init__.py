"""Give each part its own learning rate, and spare biases from decay

A pretrained backbone wants a lower rate than a new head, and biases and the scales of norms usually want no
[weight decay](optimizers/weight_decay). PyTorch and Paddle take a list of groups for this; Keras takes one
optimizer per rate. Every parameter must be in exactly one group, and the easy way to ensure that is to sort
them by rank: what has one dimension is a bias or a scale.

The trap in porting is that a group's `lr` in PyTorch is the rate itself, while a group's `learning_rate` in
Paddle **multiplies** the optimizer's. Copy the number, and that group barely moves.

Every parameter below starts at 2, and each line shows a layer's weight and bias after one step of AdamW. The
errors that follow come from handing the optimizer something other than a list of distinct parameters. For
freezing a part altogether, see [fine-tuning](training/fine_tune).

--- zh ---

给不同的层设置不同的学习率，并让 bias 不做衰减

预训练的 backbone 通常要用比新 head 更小的学习率，bias 和归一化层的缩放系数一般不做[权重衰减](optimizers/weight_decay)。
PyTorch 和 Paddle 用参数组来实现，Keras 则是每个学习率配一个优化器。每个参数必须恰好属于一个组，最省事的分法是看维数：
一维的就是 bias 或缩放系数。

迁移时的坑在于：PyTorch 参数组里的 `lr` 就是学习率本身，而 Paddle 参数组里的 `learning_rate` 是**乘在**全局学习率上的倍率。
照抄数值，这一组就几乎不动了。

下面所有参数的初值都是 2，每行是某一层的权重和 bias 经过一步 AdamW 之后的值。后面那些报错，都是因为传给优化器的不是一个
由互不重复的参数组成的列表。想完全冻结某一部分，见[微调](training/fine_tune)。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "different learning rates for different layers",
        "exclude bias and LayerNorm from weight decay",
        "the optimizer says it has no parameters",
        "cannot optimize a parameter after moving it to the GPU",
        "the backbone hardly trains with a per-group rate in Paddle",
        "layer-wise or discriminative learning rate in Keras",
    ],
    "zh": [
        "不同层设置不同学习率，分层学习率",
        "bias 和 LayerNorm 不做权重衰减",
        "创建优化器报错，说参数列表为空",
        "参数放到 GPU 之后不是叶子节点，无法优化",
        "飞桨参数组设了学习率，backbone 几乎不更新",
        "参数分组时报错，参数重复",
    ],
}
FIXES = [
    {
        "errors": ["more than one parameter group"],
        "fix": {
            "en": "Put each parameter in one group only: `model.parameters()` includes the head's, and a tied weight belongs to two layers.",
            "zh": "每个参数只能放进一个组：`model.parameters()` 已经包含 head 的参数，共享权重也会同时属于两个层。",
        },
    },
    {
        "errors": ["optimize a non-leaf Tensor"],
        "fix": {
            "en": "Move or cast the data first and wrap it last: `nn.Parameter(tensor.to(device))`, not `nn.Parameter(tensor).to(device)`.",
            "zh": "先搬设备、转类型，最后再包装：写 `nn.Parameter(tensor.to(device))`，不要写 `nn.Parameter(tensor).to(device)`。",
        },
    },
    {
        "errors": ["should be an iterable of"],
        "fix": {
            "en": "Pass a list, as in `[weight]`, or `model.parameters()`, not a single tensor.",
            "zh": "传列表（如 `[weight]`）或 `model.parameters()`，不要直接传单个张量。",
        },
    },
    {
        "errors": ["empty parameter list"],
        "fix": {
            "en": "Keep `list(model.parameters())`, as the generator can be read only once; if that is empty too, hold your layers in an `nn.ModuleList`.",
            "zh": "生成器只能遍历一次，先存成 `list(model.parameters())`；如果它也是空的，请把层放进 `nn.ModuleList`。",
        },
    },
    {
        "errors": ["list index out of range"],
        "fix": {
            "en": "If an optimizer raised this, its `parameters` is empty: check your filter, and hold your layers in an `nn.LayerList`.",
            "zh": "如果是优化器抛出的，说明 `parameters` 为空：检查筛选条件，并把层放进 `nn.LayerList`。",
        },
    },
    {
        "errors": ["should not be None in dygraph mode"],
        "fix": {
            "en": "Pass `parameters=model.parameters()` to the optimizer.",
            "zh": "创建优化器时传入 `parameters=model.parameters()`。",
        },
    },
    {
        "errors": ["Unknown variable", "cannot recognize variable"],
        "fix": {
            "en": "Use one optimizer for each set of variables, or call `optimizer.build` with all of them before the first step.",
            "zh": "每组变量各用一个优化器，或者在第一步之前用全部变量调用 `optimizer.build`。",
        },
    },
    {
        "errors": ["before the optimizer is built"],
        "fix": {
            "en": "Call `exclude_from_weight_decay` right after you create the optimizer, before any step.",
            "zh": "创建优化器之后立刻调用 `exclude_from_weight_decay`，不要等到更新过参数之后。",
        },
    },
    {
        "errors": ["no attribute '_unique_id'"],
        "fix": {
            "en": "Give the optimizer a list of the variables themselves; a cast, a slice or any arithmetic on a variable makes a plain tensor.",
            "zh": "传给优化器的必须是变量本身组成的列表；对变量做类型转换、切片或运算，得到的都是普通张量。",
        },
    },
    {
        "errors": ["not enough values to unpack"],
        "fix": {
            "en": "If `apply_gradients` raised this, it got no variables: call the model once before reading `trainable_variables`, and do not reuse a `zip`.",
            "zh": "如果是 `apply_gradients` 抛出的，说明没有传入变量：先调用一次模型再取 `trainable_variables`，也不要重复使用同一个 `zip`。",
        },
    },
]
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "Keras 2 takes an empty list in `apply_gradients` without an error and updates nothing. Check that `trainable_variables` is not empty.",
        "zh": "Keras 2 的 `apply_gradients` 收到空列表时不报错，也不更新任何东西。请确认 `trainable_variables` 不是空的。",
    },
}
