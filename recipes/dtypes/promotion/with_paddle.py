"""`/=` is accepted on integers, because it makes a new float tensor and rebinds the name. The mean of
integers is an integer.

--- zh ---

整型张量可以用 `/=`，因为它其实是生成一个新的浮点张量，再绑定到原来的名字上。整型求均值得到的还是整型。
"""

import paddle

whole = [12, -7]
fractions = [0.5, 2.25]


def report(error: Exception) -> None:
    """Print the first line of an error, without the place in Paddle's source."""
    line = str(error).splitlines()[0].split(" (at ")[0]
    print(f"{type(error).__name__}: {line}")


counts = paddle.to_tensor(whole)
floats = paddle.to_tensor(fractions)
mask, halves = counts > 0, floats.astype("float16")

for other in (floats, counts.astype("int32")):
    try:
        counts + other  # int64 with float32 or int32
    except TypeError as error:
        report(error)

try:
    floats * mask
except TypeError as error:
    report(error)

cast = counts.astype(floats.dtype)
product = cast * floats
mean = cast.mean()
truncated = counts.mean()  # an integer
results = {
    "cast * float": product,
    "integer * 0.5": counts * 0.5,
    "float16 + float32": halves + floats,
    "integer // 2": counts // 2,
    "mean of integers": truncated,
    "mean after a cast": mean,
}

divided = counts
divided /= 2  # a new tensor: counts is as it was
results["integer / 2"] = divided

# Writing into a tensor keeps its dtype.
for name, target in {"integer": counts, "float": cast}.items():
    target[0] = 2.9
    results[f"2.9 into {name}"] = target

for name, result in results.items():
    print(f"{name}: {result.numpy()!s} {result.dtype}")
