"""`Scale` is a small layer with one parameter and one buffer.

--- zh ---

`Scale` 是一个小层，有一个参数和一个 buffer。
"""

import tempfile

import numpy as np
import paddle
from paddle import nn

seed = 0

rng = np.random.default_rng(seed)
x = paddle.to_tensor(rng.standard_normal((2, 3), "float32"))
weight = rng.standard_normal((3, 3), "float32")


class Scale(nn.Layer):
    def __init__(self, gain: float = 2.0) -> None:
        super().__init__()
        self.gain = self.create_parameter([3], default_initializer=nn.initializer.Constant(gain))
        self.register_buffer("offset", paddle.ones([3]))

    def forward(self, x: paddle.Tensor) -> paddle.Tensor:
        return x * self.gain + self.offset


def dense() -> nn.Linear:
    layer = nn.Linear(3, 3, bias_attr=False)
    layer.set_state_dict({"weight": weight.T.copy()})
    return layer


def copied(source: nn.Layer, target: nn.Layer) -> nn.Layer:
    target.set_state_dict(source.state_dict())
    return target


def cleared(model: nn.Layer, **options: bool) -> nn.Layer:
    model(x).sum().backward()
    model.clear_gradients(**options)
    return model


def hooked(model: nn.Layer) -> nn.Layer:
    model.register_forward_post_hook(lambda layer, inputs, output: -output)
    return model


def exported_and_loaded(model: nn.Layer) -> nn.Layer:
    with tempfile.TemporaryDirectory() as folder:
        paddle.jit.save(model, f"{folder}/model", [paddle.static.InputSpec([None, 3])])
        return paddle.jit.load(f"{folder}/model")


def reset(layer: nn.LayerNorm) -> nn.Layer:
    nn.initializer.Constant(0.0)(layer.weight)
    nn.initializer.Constant(1.0)(layer.weight)
    return layer


# One line per operation.
custom_module = Scale()(x)
sequential = nn.Sequential(dense(), nn.ReLU(), Scale())(x)
identity = nn.Identity()(x)
module_list = nn.LayerList([dense(), Scale()])[1](x)
module_dict = nn.LayerDict({"head": dense()})["head"](x)
parameter = nn.Parameter(paddle.ones([3])) * x
frozen_parameter = paddle.create_parameter(
    [3], "float32", attr=paddle.ParamAttr(trainable=False)
).trainable
parameter_list = nn.ParameterList([Scale().gain])[0] * x
parameter_names = [name for name, _ in Scale().named_parameters()]
parameter_count = sum(p.size for p in Scale().parameters())
batch_norm_parameters = len([p for p in nn.BatchNorm1D(3).parameters() if not p.stop_gradient])
batch_norm_parameters__lookalike = len(nn.BatchNorm1D(3).parameters())
buffers = list(Scale().buffers())
state_names = list(Scale().state_dict())
load_state = copied(Scale(5.0), Scale())(x)
children = len(list(nn.Sequential(dense(), Scale()).children()))
all_modules = len(nn.Sequential(dense(), Scale()).sublayers(include_self=True))
all_modules__lookalike = len(nn.Sequential(dense(), Scale()).sublayers())
apply_to_modules = dense().apply(lambda layer: nn.init.ones_(layer.weight))(x)
evaluation_mode = nn.Dropout().eval()(x)
training_mode = nn.Dropout(1.0).train()(x)
freeze = sum(p.requires_grad for p in Scale().requires_grad_(False).parameters())
zero_grad = cleared(Scale(), set_to_zero=False).gain.grad is None
zero_grad__lookalike = cleared(Scale()).gain.grad is None
forward_hook = hooked(Scale())(x)
reset_parameters = reset(nn.LayerNorm(3)).weight
parameters_to_vector = nn.utils.parameters_to_vector(Scale().parameters())
weight_norm = nn.utils.weight_norm(dense(), dim=1).weight_g
weight_norm__lookalike = nn.utils.weight_norm(dense()).weight_g
compile_model = paddle.jit.to_static(Scale(), full_graph=True, backend=None)(x)
is_compiling = not paddle.in_dynamic_mode()
script_model = paddle.jit.to_static(dense(), full_graph=True, backend=None)(x)
trace_save_and_load = exported_and_loaded(dense())(x)
export_and_load = exported_and_loaded(dense())(x)
