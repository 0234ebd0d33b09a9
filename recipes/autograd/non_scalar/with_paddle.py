"""`paddle.autograd.jacobian` is lazy, and computes the rows that you index.

--- zh ---

`paddle.autograd.jacobian` 是惰性的，索引到哪几行才算哪几行。
"""

import paddle

weights = [0.5, -2.0]
samples = [[2.0, 3.0], [4.0, -1.5], [-3.0, 0.75]]

w = paddle.to_tensor(weights, stop_gradient=False)
x = paddle.to_tensor(samples, stop_gradient=False)


def per_sample(w: paddle.Tensor) -> paddle.Tensor:
    return (x @ w).square()


# 1. One loss per sample.
per_sample(w).backward()
of_sum = w.grad
(of_mean,) = paddle.grad(per_sample(w).mean(), w)
jacobian = paddle.autograd.jacobian(per_sample(w), w)[:]
print("of the vector, which is summed:", of_sum.tolist())
print("of the mean:", [round(value, 3) for value in of_mean.tolist()])
print("of each sample:", jacobian.tolist())

# 2. A penalty on the gradient with respect to the input.
penalised = {}
for create_graph in (False, True):
    (slope,) = paddle.grad((x * w).sum(), x, create_graph=create_graph)
    loss = per_sample(w).sum() + slope.square().sum()
    (gradient,) = paddle.grad(loss, w)
    penalised["recorded" if create_graph else "constant"] = gradient
    print(f"create_graph={create_graph}: loss {loss.item()}, gradient {gradient.tolist()}")
