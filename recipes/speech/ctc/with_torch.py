"""`ctc_loss` wants **log-probabilities**, with time first. Raw logits raise no error, and can give a negative loss. A clip that is too short costs `inf`;
`zero_infinity=True` makes that 0, and so hides it.

--- zh ---

`ctc_loss` 要的是**对数概率**，而且时间维在最前。直接传 logits 不会报错，loss 却可能是负数。帧数不够的样本 loss 是 `inf`；`zero_infinity=True` 会把它变成 0，问题也就被掩盖了。
"""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor


def ctc_losses(logits: Tensor, frames: Tensor, labels: Tensor, lengths: Tensor) -> Tensor:
    """Each clip's loss, from (N, T, classes) logits and (N, L) padded labels. The blank is 0."""
    logs = logits.float().log_softmax(-1).transpose(0, 1)
    return F.ctc_loss(logs, labels, frames, lengths, reduction="none")


def frames_needed(label: list[int]) -> int:
    """Drop a clip for which the model gives fewer frames than this."""
    return len(label) + sum(a == b for a, b in pairwise(label))


def greedy_decode(logits: Tensor, frames: Tensor) -> list[list[int]]:
    paths = (
        best[:n].unique_consecutive() for best, n in zip(logits.argmax(-1), frames, strict=True)
    )
    return [path[path != 0].tolist() for path in paths]


device = "cuda" if torch.cuda.is_available() else "cpu"
logits = 3.0 * F.one_hot(torch.tensor([[1, 1, 0, 1, 2, 2]], device=device), 4)
labels = torch.tensor([[1, 1, 2]], device=device)
frames, lengths = torch.tensor([6]), torch.tensor([3])

loss, decoded = ctc_losses(logits, frames, labels, lengths), greedy_decode(logits, frames)
print(f"loss: {loss.item():.3f}, decoded: {decoded}")
wrong = F.ctc_loss(logits.transpose(0, 1), labels, frames, lengths, reduction="none")
print(f"without log_softmax: {wrong.item():.3f}")
short = ctc_losses(logits, torch.tensor([3]), labels, lengths)
print(f"3 frames, where {frames_needed([1, 1, 2])} are needed: {short.item():.0f}")
by_time = logits.log_softmax(-1).transpose(0, 1)
hidden, kept = (
    F.ctc_loss(by_time, labels, [n], [3], reduction="sum", zero_infinity=True) for n in (3, 6)
)
print(f"with zero_infinity: {hidden.item():.3f} for 3 frames, {kept.item():.3f} for all 6")
