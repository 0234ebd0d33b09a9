"""`sum` widens integers to int64 by itself, but not float16: pass it a `dtype`.

--- zh ---

`sum` 会自动把整型扩成 int64，但不会扩展 float16，需要自己传 `dtype`。
"""

import numpy as np
import torch

pixels, brighter = [200, 70], 100
logits = [12.0, 9.0, -20.0]
user_ids = [16_777_216, 16_777_217]

device = "cuda" if torch.cuda.is_available() else "cpu"
results = {}

image = torch.tensor(pixels, dtype=torch.uint8, device=device)
results["uint8 + 100"] = image + brighter
results["widened, then clamped"] = (image.int() + brighter).clamp(max=255).byte()
results["uint8 - 100"] = image - brighter
results["uint8 sum"] = image.sum()

half = torch.tensor(logits, dtype=torch.float16, device=device)
results["float16 exp"] = half.exp()
results["softmax by hand"] = half.exp() / half.exp().sum()
results["softmax in float32"] = half.float().softmax(dim=0)

losses = torch.full((400,), 250.0, dtype=torch.float16, device=device)
results["float16 sum"] = losses.sum()
results["sum in float32"] = losses.sum(dtype=torch.float32)

for name, dtype in {"bfloat16": torch.bfloat16, "float32": torch.float32}.items():
    total = torch.zeros((), dtype=dtype, device=device)
    for _ in range(300):
        total += 1
    results[f"counting to 300 in {name}"] = total.float()

results["ids through float32"] = torch.tensor(user_ids, device=device).float().long()

np.set_printoptions(precision=3, suppress=True)
for name, result in results.items():
    print(f"{name}: {result.cpu().numpy()!s}")
