"""As in PyTorch, only the mode matters, unless the layer was [frozen](batchnorm/freeze) with
`use_global_stats=True`.

--- zh ---

和 PyTorch 一样只看模式，除非该层用 `use_global_stats=True` [冻结](batchnorm/freeze)了。
"""

import paddle

batch = [[9.0], [11.0]]
steps = 20

x = paddle.to_tensor(batch)
norm = paddle.nn.BatchNorm1D(1)
optimizer = paddle.optimizer.SGD(0.001, parameters=norm.parameters())


def train() -> tuple[float, float]:
    for _ in range(steps):
        optimizer.clear_grad()
        (norm(x) - 1).square().mean().backward()
        optimizer.step()
    return norm._mean.item(), norm.bias.item()


norm.eval()  # left over from validation
stuck, first_beta = train()
print(f"still in eval(): running mean {stuck:.3f}, beta {first_beta:.4f}")

norm.train()
updated, second_beta = train()
print(f"after train(): running mean {updated:.3f}, beta {second_beta:.4f}")
