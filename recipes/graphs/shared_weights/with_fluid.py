"""The first layer's weight is `fc_0.w_0`; the same code, called again, asks for `fc_1.w_0`.

--- zh ---

第一次建的层，权重叫 `fc_0.w_0`；同样的代码再调用一次，要找的就成了 `fc_1.w_0`。
"""

import numpy as np
import paddle.fluid as fluid

target = 2.0

exe = fluid.Executor(fluid.CPUPlace())
feed = {"x": np.ones((1, 1), "float32")}


def network(width: int = 1) -> fluid.Variable:
    x = fluid.data("x", [None, 1])
    return fluid.layers.fc(x, width, param_attr=fluid.initializer.Constant(0.0), bias_attr=False)


def build_test() -> tuple:
    program, startup = fluid.Program(), fluid.Program()
    with fluid.program_guard(program, startup):
        y = network()
    print("the test program wants", program.all_parameters()[0].name)
    return program, startup, y


def output(program: fluid.Program, y: fluid.Variable) -> float:
    return round(exe.run(program, feed, [y])[0].item(), 4)


train = fluid.default_main_program()
fluid.optimizer.SGD(0.25).minimize(fluid.layers.mean(fluid.layers.square(network() - target)))
exe.run(fluid.default_startup_program())
for _ in range(10):
    exe.run(train, feed)
print("trained", train.all_parameters()[0].name)

test, test_startup, y = build_test()
try:
    output(test, y)
except fluid.core.EnforceNotMet as error:
    print(str(error).split("Summary:")[1].strip("-\n").splitlines()[0])
exe.run(test_startup)
separate = output(test, y)
print("after its own start-up:", separate)

with fluid.unique_name.guard():  # the fix: names count from 0 again
    test, test_startup, y = build_test()
shared = output(test, y)
print("with the same name:", shared)

exe.run(test_startup)
wiped = output(test, y)
print("after its own start-up:", wiped)

with fluid.unique_name.guard():  # no program_guard, so this joins the training program
    y = network()
drifting = [output(train, y) for _ in range(3)]
print("three tests in the default program:", drifting)
try:
    with fluid.unique_name.guard():
        network(width=2)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
