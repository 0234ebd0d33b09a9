"""Floats cannot be multiplied by a boolean or integer mask without a cast. `1 - keep` is accepted, and
gives integers.

--- zh ---

浮点张量不能直接乘布尔型或整型的掩码，要先转换类型。`1 - keep` 不报错，得到的是整型。
"""

import paddle

# Two sequences, of three steps and of two, with four features.
sequences = [
    [[2.0, 3.0, 4.0, 5.0], [4.0, 9.0, 2.0, 8.0], [6.0, 6.0, 3.0, 2.0]],
    [[-2.0, -9.0, -3.0, -8.0], [-4.0, -3.0, -9.0, -7.0], [0.0, 0.0, 0.0, 0.0]],
]
attention_mask = [[1, 1, 1], [1, 1, 0]]


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


def masked_mean(x: paddle.Tensor, keep: paddle.Tensor) -> paddle.Tensor:
    total = x.masked_fill(~keep[..., None], 0.0).sum(axis=1)
    return total / keep.astype(x.dtype).sum(axis=1, keepdim=True).clip(min=1)


x = paddle.to_tensor(sequences)
integers = paddle.to_tensor(attention_mask)
keep = integers != 0
factor = keep.astype(x.dtype)
spoiled = x.masked_fill(~keep[..., None], float("nan"))

pooled = {
    "plain mean": x.mean(axis=1),
    "NaN in the padding, times the mask": (spoiled * factor[..., None]).sum(axis=1),
    "masked mean": masked_mean(spoiled, keep),
    "plain maximum": x.max(axis=1),
    "masked maximum": x.masked_fill(~keep[..., None], float("-inf")).max(axis=1),
}
for name, result in pooled.items():
    print(f"{name}: {result[1].tolist()}")

# Mistakes with the mask itself.
flipped, padding = ~integers, 1 - keep
print("~ on integers:", flipped.tolist())
print("1 - booleans:", padding.tolist())
try:
    x * keep[..., None]
except TypeError as error:
    report(error)
try:
    x * factor
except ValueError as error:
    report(error)
try:
    paddle.where(integers[..., None], x, paddle.zeros_like(x))
except ValueError as error:
    report(error)

positive = x[..., 0] > 2
try:
    both = keep and positive
except AssertionError as error:
    report(error)
both = keep & positive
print("joined with &:", both.tolist())
