"""Backward on a tensor that is not a scalar, and gradients of gradients

A backward pass differentiates one number. Given a vector, such as a loss per sample, PyTorch
refuses. TensorFlow and Paddle **silently differentiate its sum**, which is the gradient of
the mean times the batch size. Reduce the loss yourself. If you want the derivative of each
element, ask for the Jacobian.

A gradient penalty differentiates a gradient, so computing that gradient must itself be
recorded: pass `create_graph=True`, or compute it inside an outer tape. Otherwise the penalty
is a constant. It still shows in the loss, nothing is raised, and it has no effect on training.

--- zh ---

对非标量做反向传播，以及对梯度再求导

反向传播是对一个数求导。如果给的是向量，比如每个样本各自的 loss，PyTorch 会报错；TensorFlow 和
Paddle 则**悄悄对它的和求导**，相当于均值的梯度乘以 batch 大小。请自己先做归约。
想要每个元素各自的导数，就求雅可比矩阵。

梯度惩罚要对梯度再求导，所以求梯度的过程本身也得被记录下来：传入 `create_graph=True`，
或者放在外层的 tape 里计算。否则惩罚项只是个常数，loss 里看得到它，也不报错，但对训练毫无作用。
"""

KIND = "pitfall"
SYMPTOMS = {
    "en": [
        "backward fails with reduction none",
        "backward on a vector",
        "what is the gradient argument of backward",
        "gradient of each output element",
        "WGAN-GP gradient penalty has no effect",
        "second derivative is None",
    ],
    "zh": [
        "reduction 设成 none 之后 backward 报错",
        "向量不能直接反向传播",
        "backward 的 gradient 参数是什么",
        "怎么求雅可比矩阵",
        "WGAN-GP 梯度惩罚不起作用",
        "二阶导数求不出来",
    ],
}
FIXES = [
    {
        "errors": ["implicitly created only for scalar outputs"],
        "fix": {
            "en": "Reduce the loss to one number first, as in `loss.mean().backward()`; in "
            "`torch.autograd.grad`, differentiate `output.sum()`.",
            "zh": "先把 loss 归约成一个数，例如 `loss.mean().backward()`；用 "
            "`torch.autograd.grad` 时对 `output.sum()` 求导。",
        },
    },
]
