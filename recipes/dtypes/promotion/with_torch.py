"""A tensor with no axes counts for as little as a Python number of its kind: float16 times a float32 scalar
stays float16. An in-place operation is refused if its result would need a float.

--- zh ---

零维张量和同类的 Python 数值一样不影响结果类型：float16 乘以 float32 的标量，结果仍是 float16。
原地运算的结果如果需要浮点类型，就会报错。
"""

import torch

whole = [12, -7]
fractions = [0.5, 2.25]

device = "cuda" if torch.cuda.is_available() else "cpu"
counts = torch.tensor(whole, device=device)
floats = torch.tensor(fractions, device=device)
ints, halves = counts.int(), floats.half()

cast = counts.to(floats.dtype)
product = cast * floats
mean = cast.mean()

results = {
    "cast * float": product,
    "mean after a cast": mean,
    "integer * float": counts * floats,
    "integer * 0.5": counts * 0.5,
    "int32 + int64": ints + counts,
    "float16 + float32": halves + floats,
    "float16 * float32 scalar": halves * floats[1],
    "integer / 2": counts / 2,
    "integer // 2": counts // 2,
}
try:
    counts.mean()  # of integers
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")


# Writing into a tensor keeps its dtype.
try:
    counts /= 2  # the quotient is float, and counts cannot become so
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
for name, target in {"integer": counts.clone(), "float": counts.float()}.items():
    target[0] = 2.9
    results[f"2.9 into {name}"] = target

for name, result in results.items():
    print(f"{name}: {result.cpu().numpy()!s} {result.dtype}")
