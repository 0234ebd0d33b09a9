"""`Scale` is a small module with one parameter and one buffer.

--- zh ---

`Scale` 是一个小模块，有一个参数和一个 buffer。
"""

import tempfile

import numpy as np
import torch
from torch import nn

seed = 0

device = "cuda" if torch.cuda.is_available() else "cpu"
rng = np.random.default_rng(seed)
x = torch.tensor(rng.standard_normal((2, 3), "float32"), device=device)
weight = rng.standard_normal((3, 3), "float32")
has_torchscript = hasattr(torch.jit, "script")  # PyTorch 2.16 does not


class Scale(nn.Module):
    def __init__(self, gain: float = 2.0) -> None:
        super().__init__()
        self.gain = nn.Parameter(torch.full([3], gain, device=device))
        self.register_buffer("offset", torch.ones(3, device=device))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x * self.gain + self.offset


def dense() -> nn.Linear:
    layer = nn.Linear(3, 3, bias=False, device=device)
    layer.load_state_dict({"weight": torch.tensor(weight)})
    return layer


def copied(source: nn.Module, target: nn.Module) -> nn.Module:
    target.load_state_dict(source.state_dict())
    return target


def cleared(model: nn.Module, **options: bool) -> nn.Module:
    model(x).sum().backward()
    model.zero_grad(**options)
    return model


def hooked(model: nn.Module) -> nn.Module:
    model.register_forward_hook(lambda module, inputs, output: -output)
    return model


def exported_and_loaded(model: nn.Module) -> nn.Module:
    with tempfile.TemporaryDirectory() as folder:
        torch.export.save(torch.export.export(model, (x.detach(),)), f"{folder}/model.pt2")
        return torch.export.load(f"{folder}/model.pt2").module()


def traced_and_loaded(model: nn.Module) -> nn.Module:
    with tempfile.TemporaryDirectory() as folder:
        torch.jit.save(torch.jit.freeze(torch.jit.trace(model.eval(), x)), f"{folder}/model.pt")
        return torch.jit.load(f"{folder}/model.pt")


def reset(layer: nn.Module) -> nn.Module:
    nn.init.zeros_(layer.weight)
    layer.reset_parameters()
    return layer


# One line per operation.
custom_module = Scale()(x)
sequential = nn.Sequential(dense(), nn.ReLU(), Scale())(x)
identity = nn.Identity()(x)
module_list = nn.ModuleList([dense(), Scale()])[1](x)
module_dict = nn.ModuleDict({"head": dense()})["head"](x)
parameter = nn.Parameter(torch.ones(3, device=device)) * x
frozen_parameter = nn.parameter.Parameter(torch.ones(3), requires_grad=False).requires_grad
parameter_list = nn.ParameterList([Scale().gain])[0] * x
parameter_names = [name for name, _ in Scale().named_parameters()]
parameter_count = sum(p.numel() for p in Scale().parameters())
batch_norm_parameters = len(list(nn.BatchNorm1d(3).parameters()))
buffers = list(Scale().buffers())
state_names = list(Scale().state_dict())
load_state = copied(Scale(5.0), Scale())(x)
children = len(list(nn.Sequential(dense(), Scale()).children()))
all_modules = len(list(nn.Sequential(dense(), Scale()).modules()))
apply_to_modules = dense().apply(lambda layer: nn.init.ones_(layer.weight))(x)
evaluation_mode = nn.Dropout().eval()(x)
training_mode = nn.Dropout(1.0).train()(x)
freeze = sum(p.requires_grad for p in Scale().requires_grad_(False).parameters())
zero_grad = cleared(Scale()).gain.grad is None
forward_hook = hooked(Scale())(x)
reset_parameters = reset(nn.LayerNorm(3)).weight
parameters_to_vector = nn.utils.parameters_to_vector(Scale().parameters())
weight_norm = nn.utils.weight_norm(dense()).weight_g.flatten()
data_parallel = nn.DataParallel(Scale())(x)
compile_model = torch.compile(Scale(), backend="eager")(x)
is_compiling = torch.compiler.is_compiling()
script_model = (
    torch.jit.script(dense())(x)
    if has_torchscript
    else torch.compile(dense(), fullgraph=True, backend="eager")(x)
)
trace_save_and_load = (traced_and_loaded if has_torchscript else exported_and_loaded)(dense())(
    x
).detach()
export_and_load = exported_and_loaded(dense())(x).detach()
