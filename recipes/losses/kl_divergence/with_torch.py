"""`"batchmean"` divides by the length of the first axis only, so flatten a sequence's logits to
one row per token first.

--- zh ---

`"batchmean"` 只除以第一维的长度，所以序列的 logits 要先展平成每个 token 一行。
"""

import torch
import torch.nn.functional as F

teacher_scores = [[6.0, -2.0, 0.5], [0.3, 4.5, -2.0]]
student_scores = [[1.5, 0.2, 3.0], [0.7, 2.0, -0.4]]
temperature = 3.0

device = "cuda" if torch.cuda.is_available() else "cpu"
p = (torch.tensor(teacher_scores, device=device) / temperature).softmax(-1)
log_q = (torch.tensor(student_scores, device=device) / temperature).log_softmax(-1)

losses = {
    "right": F.kl_div(log_q, p, reduction="batchmean"),
    "no log": F.kl_div(log_q.exp(), p, reduction="batchmean"),
    "swapped": F.kl_div(p.log(), log_q.exp(), reduction="batchmean"),
    "default mean": F.kl_div(log_q, p),
}
losses["distillation"] = losses["right"] * temperature**2
for name, loss in losses.items():
    print(f"{name:13} {loss:.4f}")
