"""`out` is keyword-only here too, but the mistake is silent: the third argument is `name`, so a buffer
passed there is never written.

--- zh ---

`out` 同样只能用关键字传入，但写错了不会报错：第三个参数是 `name`，放在这个位置的张量根本不会被写入。
"""

import paddle

losses = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
keep = [[False, True, True], [True, False, False]]

x = paddle.to_tensor(losses)
mask = paddle.to_tensor(keep)

selected = x.masked_select(mask)
print("selected:", selected.tolist(), "mean:", selected.mean().item())

columns = paddle.to_tensor([True, False, True])
broadcast = x.masked_select(columns)
print("one mask row for all rows:", broadcast.tolist())

buffer = paddle.empty([0])
paddle.masked_select(x, mask, buffer)
print("buffer as third argument:", buffer.tolist())
paddle.masked_select(x, mask, out=buffer)
print("out=buffer:", buffer.tolist())

zeroed = x.masked_select(mask).zero_()
print("a zeroed selection:", zeroed.tolist(), "and x after it:", x.tolist())
