"""The replacements are not mere renamings: `linalg.solve` takes its arguments the other way round,
`linalg.eigh` reads the lower triangle by default, and `fft.rfft` returns complex numbers.

--- zh ---

这些替代函数不只是改了名字：`linalg.solve` 的参数顺序是反的，`linalg.eigh` 默认读下三角，`fft.rfft` 返回的是
复数。
"""

from importlib import import_module

import torch
from torch.optim import SGD, lr_scheduler

matrix = [[4.0, 2.0], [3.0, 7.0]]
vector = [2.0, -4.0]
rate, decay = 0.6, 0.5

device = "cuda" if torch.cuda.is_available() else "cpu"
a, b = torch.tensor(matrix, device=device), torch.tensor(vector, device=device)
parameters = [torch.nn.Parameter(b)]
optimizer = SGD(parameters, lr=rate)

for old_spelling in (
    lambda: import_module("torch._six"),
    lambda: lr_scheduler.ReduceLROnPlateau(optimizer, verbose=True),
    lambda: SGD(parameters, learning_rate=rate),
    lambda: torch.rfft(b, 1),
    lambda: torch.symeig(a),
    lambda: torch.solve(b, a),
):
    try:
        old_spelling()
    except (ImportError, AttributeError, TypeError, RuntimeError) as error:
        print(f"{type(error).__name__}: {str(error).splitlines()[0]}")

spectrum = torch.view_as_real(torch.fft.rfft(a.flatten()))
eigenvalues = torch.linalg.eigh(a, UPLO="U").eigenvalues
solution = torch.linalg.solve(a, b)
print("rfft:", spectrum.tolist())
print("eigenvalues:", eigenvalues.cpu().numpy().round(4))
print("solution:", solution.cpu().numpy().round(4))

scheduler = lr_scheduler.LambdaLR(optimizer, lambda step: 1 / (1 + decay * step))
rates = []
for _ in range(3):
    rates += scheduler.get_last_lr()
    optimizer.step()
    scheduler.step()
print("rates:", [round(value, 4) for value in rates])
