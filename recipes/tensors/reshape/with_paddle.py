"""In Paddle's `reshape`, a size of 0 means "keep the size that this axis has".

--- zh ---

Paddle 的 `reshape` 里，某一维写 0 表示“沿用这一维原来的大小”。
"""

import paddle

values = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]

x = paddle.to_tensor(values)

reshaped = x.reshape([-1, 2])  # copies if it has to
viewed = x.view([3, 2])  # shares memory, or raises; in Paddle 2.6 it takes no -1
print("reshape:", reshaped.tolist(), "shares memory:", reshaped.data_ptr() == x.data_ptr())
print("view:", viewed.tolist(), "shares memory:", viewed.data_ptr() == x.data_ptr())

try:
    x.T.view([6])
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).partition(' (at ')[0]}")
flat = x.T.reshape([-1])
print("transposed, reshape:", flat.tolist(), "shares memory:", flat.data_ptr() == x.data_ptr())

kept = x.reshape([0, 1, -1])
print("reshape([0, 1, -1]):", tuple(kept.shape))

try:
    x.reshape([4, -1])  # the number of elements cannot change
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).partition(' (at ')[0]}")

refused = (
    lambda: x.reshape([4, 2]),  # 8 places for 6 elements
    lambda: x.reshape([x.numel().item() / 2, 2]),  # / gives a float
)
for attempt in refused:
    try:
        attempt()
    except (ValueError, TypeError) as error:
        print(f"{type(error).__name__}: {str(error).splitlines()[0].split(' (at ')[0]}")
pairs = x.reshape([x.numel().item() // 2, 2])
