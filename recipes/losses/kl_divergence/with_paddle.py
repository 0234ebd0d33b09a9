"""The conventions are PyTorch's, but the default reduction comes with no warning.

--- zh ---

约定和 PyTorch 相同，只是使用默认的归约方式时没有警告。
"""

import paddle
import paddle.nn.functional as F

teacher_scores = [[6.0, -2.0, 0.5], [0.3, 4.5, -2.0]]
student_scores = [[1.5, 0.2, 3.0], [0.7, 2.0, -0.4]]
temperature = 3.0

p = F.softmax(paddle.to_tensor(teacher_scores) / temperature)
log_q = F.log_softmax(paddle.to_tensor(student_scores) / temperature)

losses = {
    "right": F.kl_div(log_q, p, reduction="batchmean"),
    "no log": F.kl_div(log_q.exp(), p, reduction="batchmean"),
    "swapped": F.kl_div(p.log(), log_q.exp(), reduction="batchmean"),
    "default mean": F.kl_div(log_q, p),
}
losses["distillation"] = losses["right"] * temperature**2
for name, loss in losses.items():
    print(f"{name:13} {loss.item():.4f}")
