"""The usual way is the optimizer's `grad_clip`, where `ClipGradByNorm` is the per-tensor lookalike. To see
the norm, use `clip_grad_norm_`, and give it a list: it goes through the parameters twice, so with a
generator it returns the norm and clips nothing.

--- zh ---

通常的做法是给优化器传 `grad_clip`，注意 `ClipGradByNorm` 是逐个张量裁剪的。想拿到范数就用 `clip_grad_norm_`，
而且要传列表：它会把参数遍历两遍，传生成器的话，范数照常返回，梯度却没有被裁剪。
"""

import paddle
from paddle import nn

gradients = [[6.0], [8.0]]  # of two parameters
max_norm = 5.0


def after_backward() -> list[paddle.Tensor]:
    slopes = [paddle.to_tensor(gradient) for gradient in gradients]
    parameters = [
        paddle.create_parameter(s.shape, "float32", is_bias=True) for s in slopes
    ]  # zeros
    sum(p.dot(slope) for p, slope in zip(parameters, slopes, strict=True)).backward()
    return parameters


def applied(
    label: str, optimizer: paddle.optimizer.SGD, parameters: list[paddle.Tensor]
) -> paddle.Tensor:
    """From zero and at a rate of 1, the weights end at minus the clipped gradient."""
    optimizer.step()
    flat = -paddle.concat(parameters)
    print(f"{label}:", flat.numpy().round(3))
    return flat


def lookalike(clip: nn.clip.ClipGradBase) -> paddle.Tensor:
    parameters = after_backward()
    return applied(
        type(clip).__name__, paddle.optimizer.SGD(1.0, parameters, grad_clip=clip), parameters
    )


parameters = after_backward()
# Either let the optimizer clip in every step.
optimizer = paddle.optimizer.SGD(1.0, parameters, grad_clip=nn.ClipGradByGlobalNorm(max_norm))
together = applied("ClipGradByGlobalNorm", optimizer, parameters)
apart, clamped = lookalike(nn.ClipGradByNorm(max_norm)), lookalike(nn.ClipGradByValue(max_norm))

parameters = after_backward()
once = (parameter for parameter in parameters)
nn.utils.clip_grad_norm_(once, max_norm)  # the mistake
unclipped = paddle.concat([parameter.grad for parameter in parameters])
print("clip_grad_norm_ on a generator:", unclipped.numpy().round(3))

# Or clip a list of parameters yourself, between backward and step.
norm = nn.utils.clip_grad_norm_(parameters, max_norm)
print(f"returned norm of {gradients}: {norm.item():.2f}")
clipped = [parameter.grad for parameter in parameters]
print("clip_grad_norm_ on a list:", paddle.concat(clipped).numpy().round(3))
