import numpy as np
import pytest

from danfang.checks import ScriptExited


@pytest.fixture
def run(run):
    """Where the workers cannot be kept to loopback the script stops, and no check opts in."""
    if isinstance(run, ScriptExited) and "cannot make a private network" in run.message:
        pytest.skip(run.message)
    return run


def test_each_holds_half_and_the_output_is_that_of_the_whole(run):
    assert "rank 0's weights: [[4, 4], [4, 4]]" in run.printed
    assert "same as unsplit: True" in run.printed


def test_the_last_bias_is_added_once(run):
    assert "after the sum, same: True" in run.printed
    assert "before the sum, off by it: True" in run.printed


@pytest.mark.only("tensorflow")
def test_the_example_is_an_mlp_with_values_on_both_sides_of_zero(run):
    values = np.concatenate([part.ravel() for part in (run.x, *run.weights)])
    assert -0.5 <= values.min() < 0 < values.max() < 0.5  # where GELU is not a straight line
    assert run.expected.shape == (3, 4)


# A gated MLP on a batch of sequences, split three ways.
GATED = """
    class Gated(nn.Module if hasattr(nn, "LazyLinear") else nn.Layer):
        def __init__(self):
            super().__init__()
            self.gate, self.up, self.down = nn.Linear(5, 12), nn.Linear(5, 12), nn.Linear(12, 5)

        def forward(self, x):
            return self.down(nn.functional.silu(self.gate(x)) * self.up(x))
"""
WORKERS = {
    "torch": GATED
    + """
    import datetime, os, sys, tempfile

    def start(rank, size, folder, work):
        meeting, limit = f"file://{folder}/{work.__name__}", datetime.timedelta(seconds=60)
        torch.distributed.init_process_group("gloo", meeting, limit, size, rank)
        work(rank, folder)
        torch.distributed.barrier()
        if rank == 0:
            print("agreed")

    def launch(*stages):
        os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
        with tempfile.TemporaryDirectory() as folder:
            for work, size in stages:
                arguments = size, folder, work
                torch.multiprocessing.start_processes(start, arguments, size, start_method="fork")

    def work(rank, folder):
        found = []
        for mesh in None, torch.distributed.init_device_mesh("cpu", (3,)):
            torch.manual_seed(0)
            mlp, x = Gated(), torch.randn(2, 7, 5, requires_grad=True)
            if mesh:
                split_mlp(mlp, ["gate", "up"], "down", mesh)
                assert all(m.weight.to_local().numel() == 20 for m in mlp.children())
            mlp(x).square().mean().backward()
            torch.optim.SGD(mlp.parameters(), 1).step()
            found.append([x.grad, mlp(x) + 0])
        torch.testing.assert_close(*found)

    import torch._dynamo  # once, not in each worker

    launch((work, 3))
    """,
    "paddle": GATED
    + """
    import numpy as np
    import paddle

    import os, signal, subprocess, sys

    def start(work):
        signal.alarm(90)
        paddle.distributed.init_parallel_env()
        work(paddle.distributed.get_rank())
        paddle.distributed.barrier()
        if paddle.distributed.get_rank() == 0:
            print("agreed")

    def launch(work, size):
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        if sys.argv[1:]:
            paddle.distributed.spawn(start, [work], size, backend="gloo", start_method="fork")
        else:
            private = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
            subprocess.run([*private, sys.executable, __file__, "inside"], check=True)

    def work(rank):
        found = []
        for mesh in None, distributed.ProcessMesh([0, 1, 2], dim_names=["mp"]):
            paddle.seed(0)
            mlp, x = Gated(), paddle.randn([2, 7, 5])
            if mesh is not None:
                mlp = split_mlp(mlp, ["gate", "up"], "down", mesh)
                assert all(np.prod(m.weight._local_shape) == 20 for m in mlp.children())
            mlp(x).square().mean().backward()
            paddle.optimizer.SGD(1.0, mlp.parameters()).step()
            found.append(mlp(x).numpy())
        np.testing.assert_allclose(*found, atol=1e-5)

    launch(work, 3)
    """,
    "tensorflow": """
    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 3)
    rng = np.random.default_rng(0)
    shapes = (2, 7, 5), (5, 12), 12, (12, 5), 5
    x, *weights = (rng.random(shape, "float32") - 0.5 for shape in shapes)
    a, b, c, d = variables = [tf.Variable(weight) for weight in weights]
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(tf.square(tf.nn.gelu(x @ a + b) @ c + d))
    expected = tape.gradient(loss, variables)

    def compare():
        mesh = dtensor.create_mesh([("tp", 3)], devices=["CPU:0", "CPU:1", "CPU:2"])
        mlp = SplitMLP(weights, mesh)
        assert mlp.name == "split_mlp"  # a tf.Module like any other
        with np.testing.assert_raises(ValueError):  # a third layer is refused, not left out
            SplitMLP([*weights, *weights[:2]], mesh)
        with dtensor.default_mesh(mesh):
            with tf.GradientTape() as tape:
                loss = tf.reduce_sum(tf.square(mlp(x)))
            found = tape.gradient(loss, [mlp.up, mlp.up_bias, mlp.down, mlp.down_bias])
        for one, other in zip(found, expected, strict=True):
            one = dtensor.relayout(one, dtensor.Layout.replicated(mesh, other.ndim))
            np.testing.assert_allclose(one.numpy(), other, atol=1e-5)

    compare()
    print("agreed")
    """,
}


def test_sequences_on_three_workers_train_as_on_one(run, pasted, framework):
    assert "agreed" in pasted(WORKERS[framework]).printed
