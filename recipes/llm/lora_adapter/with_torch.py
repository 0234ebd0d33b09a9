"""Pass the `add_lora` that you trained with. `strict=False` is needed because the file lacks the base weights, but it also skips keys that fit nothing. On a model
without adapters it thus loads **nothing**, so the function compares the names itself. A new head that you trained is saved too.

--- zh ---

传入训练时用的那个 `add_lora`。文件里没有基座权重，所以必须用 `strict=False`，可它也会跳过对不上的 key。模型还没加 adapter 时，就会**什么都没加载**，
因此函数自己核对了参数名。一起训练的新分类头也会被保存。
"""

import copy
import tempfile
from collections.abc import Callable

import torch
from torch import Tensor, nn


def save_adapter(model: nn.Module, path: str, settings: dict) -> None:
    """Save the trainable parameters, and the keyword arguments that `add_lora` was given."""
    weights = {name: p.detach().cpu() for name, p in model.named_parameters() if p.requires_grad}
    torch.save({"settings": settings, "weights": weights}, path)


def load_adapter(model: nn.Module, path: str, add_lora: Callable) -> None:
    """Adapt a model that holds the pretrained weights, in place."""
    saved = torch.load(path, weights_only=True)
    add_lora(model, **saved["settings"])
    trainable = {name for name, p in model.named_parameters() if p.requires_grad}
    if odd := (saved["weights"].keys() - model.state_dict().keys()) | (
        trainable - saved["weights"].keys()
    ):
        raise ValueError(f"The adapter and the model differ in {sorted(odd)}")
    model.load_state_dict(saved["weights"], strict=False)


class Adapted(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, alpha: float) -> None:
        super().__init__()
        self.base, self.scale = base, alpha / rank
        self.a = nn.Parameter(torch.randn(base.in_features, rank).to(base.weight))
        self.b = nn.Parameter(base.weight.new_zeros(rank, base.out_features))

    def forward(self, x: Tensor) -> Tensor:
        return self.base(x) + self.scale * x @ self.a @ self.b


def add_lora(model: nn.Sequential, rank: int, alpha: float) -> None:
    model.requires_grad_(False)
    model[0] = Adapted(model[0], rank, alpha)


torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"
base, x = nn.Sequential(nn.Linear(32, 64)).to(device), torch.randn(4, 32, device=device)
tuned, loaded, careless = (copy.deepcopy(base) for _ in range(3))
settings = {"rank": 2, "alpha": 4}
add_lora(tuned, **settings)
nn.init.normal_(tuned[0].b)  # stands for training

with tempfile.TemporaryDirectory() as folder:
    save_adapter(tuned, f"{folder}/adapter.pt", settings)
    load_adapter(loaded, f"{folder}/adapter.pt", add_lora)
    weights = torch.load(f"{folder}/adapter.pt", weights_only=True)["weights"]
print("saved:", {name: list(weight.shape) for name, weight in weights.items()})
original, expected, found = base(x), tuned(x), loaded(x)
print("loaded equals tuned:", torch.equal(found, expected))
ignored = careless.load_state_dict(weights, strict=False).unexpected_keys
print("loaded without add_lora, it is still the base:", torch.equal(careless(x), original))
print("strict=False ignored:", ignored)
