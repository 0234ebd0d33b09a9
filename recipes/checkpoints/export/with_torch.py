"""`torch.export` is the current way. TorchScript is what `torch::jit::load` reads in C++. It is deprecated,
and PyTorch 2.16 has no `torch.jit.script`, `trace`, `save` or `load`.
Give the script a path to keep that file for the C++ program.

--- zh ---

现在推荐用 `torch.export`。C++ 里的 `torch::jit::load` 读的是 TorchScript，它已被弃用，PyTorch 2.16 里
已经没有 `torch.jit.script`、`trace`、`save` 和 `load` 了。运行脚本时传一个
路径，就能把这个文件留给 C++ 程序用。
"""

import sys
import tempfile
from pathlib import Path

import torch
from torch import nn

weight = [[1.0, 2.0, 3.0], [-1.0, 0.0, 0.5]]
batch = [[1.0, 1.0, 1.0], [0.0, 1.0, 2.0], [2.0, 0.0, 6.0]]

device = "cuda" if torch.cuda.is_available() else "cpu"
folder = Path(tempfile.mkdtemp())
script_path = sys.argv[1] if len(sys.argv) > 1 else folder / "script.pt"


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.tensor(weight))
        self.dropout = nn.Dropout(0.5)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.dropout(x @ self.weight.t()).relu()


model = Net().to(device).eval()
example = (torch.ones(2, 3, device=device),)
program = torch.export.export(model, example, dynamic_shapes={"x": {0: torch.export.Dim("batch")}})
torch.export.save(program, folder / "model.pt2")
has_torchscript = hasattr(torch.jit, "script")  # gone in PyTorch 2.16
if has_torchscript:
    torch.jit.save(torch.jit.script(model), script_path)
fixed = torch.export.export(model, example).module()
del model, Net

x = torch.tensor(batch, device=device)
output = torch.export.load(folder / "model.pt2").module()(x)
print("torch.export:", output.tolist())
if has_torchscript:
    scripted = torch.jit.load(script_path)(x)
    print("TorchScript:", scripted.tolist())
else:
    print("TorchScript: not in this version")

try:
    fixed(x)
except (AssertionError, RuntimeError) as error:  # which one depends on the version
    print(f"without dynamic_shapes: {type(error).__name__}: {error}")
