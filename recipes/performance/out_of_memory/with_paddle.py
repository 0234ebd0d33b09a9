"""The script asks Paddle's allocator how much is in use. On a GPU the call is
`paddle.device.cuda.memory_allocated()`; the CPU's counter is an internal one.

--- zh ---

脚本直接向 Paddle 的分配器查询用量。GPU 上用 `paddle.device.cuda.memory_allocated()`，CPU 的计数器则是内部接口。
"""

import paddle
from paddle import nn

batches, rows, features, width = 5, 500, 20, 1000
length = 16_777_216

try:
    paddle.empty([length, length])
except MemoryError as error:
    print(f"{type(error).__name__}: {str(error).strip().splitlines()[0]}")

model = nn.Sequential(nn.Linear(features, width), nn.ReLU(), nn.Linear(width, 1))
x = paddle.ones([rows, features])


def allocated() -> int:
    if x.place.is_gpu_place():
        return paddle.device.cuda.memory_allocated()
    return paddle.base.core.host_memory_stat_current_value("Allocated", 0)


def held_after_validation(*, as_number: bool, recording: bool) -> float:
    before, total = allocated(), 0.0
    with paddle.set_grad_enabled(recording):  # False is paddle.no_grad()
        for _ in range(batches):
            loss = model(x).mean()
            total += loss.item() if as_number else loss
    return (allocated() - before) / 1e6


held = {
    "total += loss": held_after_validation(as_number=False, recording=True),
    "total += loss.item()": held_after_validation(as_number=True, recording=True),
    "under no_grad": held_after_validation(as_number=False, recording=False),
}
for way, megabytes in held.items():
    print(f"{way}: {megabytes:.1f} MB of activations held")

# What training needs whatever the batch. Adam makes its moments at the first step.
weights = model.parameters()
optimizer = paddle.optimizer.Adam(parameters=weights)
model(x).mean().backward()
optimizer.step()
moments = [tensor for name, tensor in optimizer.state_dict().items() if "moment" in name]
parts = {"weights": weights, "gradients": [weight.grad for weight in weights], "Adam": moments}
needed = {part: sum(tensor.numpy().nbytes for tensor in tensors) for part, tensors in parts.items()}
print(f"bytes for {sum(weight.size for weight in weights)} parameters:", needed)
