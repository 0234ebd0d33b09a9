"""The rules are those of Fluid, with one trap for ported code: `unique_name.guard()` restarts the
names of `paddle.nn` layers, but not those of `paddle.static.nn.fc`. Give that a named `ParamAttr`.

--- zh ---

规则和 Fluid 相同，但迁移代码时有个新坑：`unique_name.guard()` 能让 `paddle.nn` 各层的名字从头计数，对
`paddle.static.nn.fc` 却不起作用。用它的话，请传一个带名字的 `ParamAttr`。
"""

import numpy as np
import paddle
from paddle import nn, static
from paddle.utils import unique_name

target = 2.0

paddle.enable_static()
exe = static.Executor()
feed = {"x": np.ones((1, 1), "float32")}


def network(width: int = 1) -> paddle.pir.Value:
    linear = nn.Linear(1, width, weight_attr=nn.initializer.Constant(0.0), bias_attr=False)
    return linear(static.data("x", [None, 1]))


def weight_name(program: static.Program) -> str:
    return program.global_block().all_parameters()[0].name


def build_test() -> tuple:
    program, startup = static.Program(), static.Program()
    with static.program_guard(program, startup):
        y = network()
    print("the test program wants", weight_name(program))
    return program, startup, y


def output(program: static.Program, y: paddle.pir.Value) -> float:
    return round(exe.run(program, feed, [y])[0].item(), 4)


train = static.default_main_program()
paddle.optimizer.SGD(0.25).minimize(paddle.mean(paddle.square(network() - target)))
exe.run(static.default_startup_program())
for _ in range(10):
    exe.run(train, feed)
print("trained", weight_name(train))

test, test_startup, y = build_test()
try:
    output(test, y)
except RuntimeError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
exe.run(test_startup)
separate = output(test, y)
print("after its own start-up:", separate)

with unique_name.guard():  # the fix: names count from 0 again
    test, test_startup, y = build_test()
shared = output(test, y)
print("with the same name:", shared)

exe.run(test_startup)
wiped = output(test, y)
print("after its own start-up:", wiped)

with unique_name.guard():  # no program_guard, so this joins the training program
    y = network()
drifting = [output(train, y) for _ in range(3)]
print("three tests in the default program:", drifting)
try:
    with unique_name.guard():
        network(width=2)
except ValueError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")

fc_names = []
for program in static.Program(), static.Program():
    with static.program_guard(program, static.Program()), unique_name.guard():
        static.nn.fc(static.data("x", [None, 1]), 1, bias_attr=False)
    fc_names.append(weight_name(program))
print("static.nn.fc under two guards:", fc_names)
