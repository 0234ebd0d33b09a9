"""Backward fails after an in-place operation

Some operations keep a tensor for the backward pass: ReLU and `exp` keep their output, and a
product keeps its factors. Overwrite a kept tensor and the gradient can no longer be computed.
That is why `out += shortcut` fails after a ReLU but works after a multiplication, whose
output nobody needs. The error comes from `backward`, far from the line at fault. Write
`out = out + shortcut`.

**An optimizer step is an in-place operation too.** A GAN loop that computes the generator's
loss, steps the discriminator and only then calls `backward` has overwritten the weights in
between. Run the forward pass again after the step, or finish every backward pass before any
step.

PyTorch raises in both cases. Paddle raises in the first, but after the step it **silently
mixes the new weights with the old forward pass**. TensorFlow's tensors are immutable and its
tape keeps the old weights, so its gradient always belongs to the loss that was computed.

--- zh ---

原地操作导致反向传播报错

有些运算会保存张量供反向传播使用：ReLU 和 `exp` 保存的是输出，乘法保存的是两个因子。
被保存的张量一旦被改写，梯度就算不出来了。所以 `out += shortcut` 写在 ReLU 后面会报错，
写在乘法后面却没事，因为乘法的输出没人需要。报错发生在 `backward`，离真正出问题的那一行很远。
改成 `out = out + shortcut` 即可。

**优化器更新参数也是原地操作。** 训练 GAN 时，如果先算生成器的 loss，再更新判别器，最后才调用
`backward`，权重在这中间就被改写了。要么在更新之后重新前向，要么等所有反向传播都做完再更新。

这两种情况 PyTorch 都会报错。Paddle 在第一种情况下报错，
第二种情况下却会**悄悄把新权重和旧的前向结果混在一起算**。TensorFlow 的张量不可变，tape
保存的是旧权重，所以梯度总是和当时算出的 loss 对应。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "backward fails after += in a residual block",
        "error with ReLU(inplace=True)",
        "GAN training crashes at the generator's backward",
        "how to find which in-place operation breaks the gradient",
        "cannot assign to a parameter that requires grad",
        "wrong gradient after editing .data",
    ],
    "zh": [
        "残差连接用 += 之后 backward 报错",
        "ReLU 的 inplace=True 导致报错",
        "训练 GAN 时生成器反向传播报错",
        "怎么定位是哪个原地操作",
        "叶子节点不能就地修改",
        "改了 .data 之后梯度不对",
    ],
}
FIXES = [
    {
        "errors": ["modified by an inplace operation"],
        "fix": {
            "en": "Write `y = y + z` for `y += z` or `y.add_(z)`, turn off `inplace=True`, and "
            "call no `optimizer.step()` between a forward pass and its `backward()`.",
            "zh": "把 `y += z` 或 `y.add_(z)` 改成 `y = y + z`，去掉 `inplace=True`，"
            "并且不要在前向和它的 `backward()` 之间调用 `optimizer.step()`。",
        },
    },
    {
        "errors": ["leaf Variable that requires grad"],
        "fix": {
            "en": "To change a parameter, do it under `torch.no_grad()`; to change a value in "
            "the forward pass, edit a `clone()` of it.",
            "zh": "要修改参数，请放在 `torch.no_grad()` 里；要在前向中改值，请先 `clone()` 再改。",
        },
    },
    {
        "errors": ["can't use inplace strategy"],
        "fix": {
            "en": "To change a parameter, do it under `paddle.no_grad()`; to change a value in "
            "the forward pass, edit a `clone()` of it.",
            "zh": "要修改参数，请放在 `paddle.no_grad()` 里；要在前向中改值，请先 `clone()` 再改。",
        },
    },
    {
        "errors": ["variable += value"],
        "fix": {
            "en": "Update a variable with `v.assign_add(value)`, or write `out = v + value` for "
            "a new tensor.",
            "zh": "更新变量用 `v.assign_add(value)`；想得到新张量就写 `out = v + value`。",
        },
    },
]
