"""To multiply floats by a mask, [cast it first](dtypes/promotion). `1 - keep` is accepted, and gives integers.

--- zh ---

浮点张量要乘掩码，得[先转换类型](dtypes/promotion)。`1 - keep` 不报错，得到的是整型。
"""

import paddle

attention_mask = [[1, 1, 1], [1, 1, 0]]
is_word = [[False, True, True], [False, True, True]]  # the first token is a special one


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


x = paddle.ones([2, 3, 4])  # (batch, time, features)
integers, words = paddle.to_tensor(attention_mask), paddle.to_tensor(is_word)

keep = integers != 0
padding = ~keep
both = keep & words
zeroed = x.masked_fill(padding[..., None], 0.0)
print("inverted:", padding.tolist(), "joined:", both.tolist())

flipped = ~integers  # -2 and -1
print("~ on integers:", flipped.tolist())
try:
    joined = keep and words
except AssertionError as error:
    report(error)
try:
    weighted = x * keep.astype(x.dtype)  # the mask has no axis for the features
except ValueError as error:
    report(error)
try:
    paddle.where(integers[..., None], x, paddle.zeros_like(x))
except ValueError as error:
    report(error)
inverted = 1 - keep
print("1 - booleans:", inverted.tolist())
