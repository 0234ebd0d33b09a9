"""The usual `head.weight = embedding.weight` also ties, but lists the table under two names. `save_file` of
`safetensors` refuses that; its `save_model` and `load_model` cope. `load_state_dict(assign=True)` silently makes
two parameters of it, so tie again after such a load.

--- zh ---

常见的 `head.weight = embedding.weight` 也能绑定，但同一张表会有两个名字。`safetensors` 的 `save_file` 会拒绝保存，要改用它的
`save_model` 和 `load_model`。`load_state_dict(assign=True)` 会悄悄把它变成两个参数，这样加载之后要重新绑定。
"""

import tempfile

import torch
import torch.nn.functional as F
from safetensors.torch import load_file, load_model, save_file, save_model
from torch import nn


class TiedModel(nn.Module):
    """Tokens to logits through `body`, which must keep the width, with one table at both ends."""

    def __init__(self, body: nn.Module, vocabulary: int, width: int) -> None:
        super().__init__()
        self.embedding, self.body = nn.Embedding(vocabulary, width), body
        nn.init.normal_(self.embedding.weight, std=0.02)  # the default of 1 gives huge logits

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return F.linear(self.body(self.embedding(tokens)), self.embedding.weight)


torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"
tokens = torch.tensor([[1, 2, 3]], device=device)
model, loaded = (TiedModel(nn.Tanh(), 10, 4).to(device) for _ in range(2))

saved, assigned = (
    nn.Sequential(nn.Embedding(10, 4), nn.Linear(4, 10, bias=False)) for _ in range(2)
)
for pair in saved, assigned:
    pair[1].weight = pair[0].weight
with tempfile.TemporaryDirectory() as folder:
    save_file(model.state_dict(), f"{folder}/tied.safetensors")
    loaded.load_state_dict(load_file(f"{folder}/tied.safetensors", device), assign=True)
    try:
        save_file(saved.state_dict(), f"{folder}/assigned.safetensors")
    except RuntimeError as error:
        print(f"{type(error).__name__}: {str(error).strip().split(': [')[0]}")
    save_model(saved, f"{folder}/assigned.safetensors")
    load_model(assigned, f"{folder}/assigned.safetensors")

print("weights after loading:", [tuple(p.shape) for p in loaded.parameters()])
print("same logits:", torch.equal(loaded(tokens), model(tokens)))
print("tied by assignment, after load_model:", assigned[1].weight is assigned[0].weight)
assigned.load_state_dict(assigned.state_dict(), assign=True)
print("tied by assignment, after assign=True:", assigned[1].weight is assigned[0].weight)
