import numpy as np
import pytest

from danfang.checks import ScriptExited

ERRORS = np.array([9.0, 1.0, 5.0, 3.0, 2.0])


@pytest.fixture
def run(run):
    """Where the workers cannot be kept to loopback the script stops, and no check opts in."""
    if isinstance(run, ScriptExited) and "cannot make a private network" in run.message:
        pytest.skip(run.message)
    return run


def test_sums_and_counts_give_the_mean_of_one_process(run):
    assert f"sums and counts: {ERRORS.mean():.3f}, predictions: {ERRORS.tolist()}" in run.printed


def test_both_shortcuts_are_biased(run, framework):
    shares = np.split(ERRORS, [3]) if framework == "tensorflow" else [ERRORS[::2], ERRORS[1::2]]
    assert f"workers' means: {np.mean([share.mean() for share in shares]):.3f}" in run.printed
    assert f"workers' means: {ERRORS.mean():.3f}" not in run.printed
    if framework != "tensorflow":
        assert f"repeats: {np.mean([*ERRORS, ERRORS[0]]):.3f}" in run.printed


# Token accuracy over padded rows on three workers; with two samples, one worker has nothing.
CASES = """
    import numpy as np

    def cases():
        rng = np.random.default_rng(0)
        for rows in 11, 2:
            x, y = rng.normal(size=(rows, 5, 3)).astype("float32"), rng.integers(3, size=(rows, 5))
            y[np.arange(5) >= rng.integers(1, 6, (rows, 1))] = -100
            yield x, y, ((x.argmax(-1) == y)[y >= 0].mean(), x.argmax(-1).tolist())

    def score(output, y):
        return (output == y)[y >= 0]

    # The first worker's sum, 2**24 + 1, is more than float32 can hold exactly.
    large = np.float32([[2**24], [1], [1], [1]])
"""
WORKERS = {
    "torch": """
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
        for x, y, expected in cases():
            assert evaluate(lambda x: x.argmax(-1), list(zip(x, y)), score, 3) == expected
        mean, _ = evaluate(lambda x: x, list(zip(large, large)), lambda output, y: output, 3)
        assert mean == (2**24 + 3) / 4

    launch((work, 3))
    """,
    "paddle": """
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
        for x, y, expected in cases():
            assert evaluate(lambda x: x.argmax(-1), list(zip(x, y)), score, 3) == expected
        mean, _ = evaluate(lambda x: x, list(zip(large, large)), lambda output, y: output, 3)
        assert mean == (2**24 + 3) / 4

    launch(work, 3)
    """,
    "tensorflow": """
    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 3)
    strategy = tf.distribute.MirroredStrategy(["CPU:0", "CPU:1", "CPU:2"])
    for x, y, expected in cases():
        batches = tf.data.Dataset.from_tensor_slices((x, y)).batch(6)
        assert evaluate(strategy, lambda x: tf.argmax(x, -1), batches, score) == expected

    # Batches of ten widths are not traced ten times. A trace calls the model once for each worker.
    calls = []
    def model(x):
        calls.append(x.shape)
        return x
    batches = tf.data.Dataset.range(1, 11).map(lambda width: (tf.ones([3, width]),) * 2)
    mean, _ = evaluate(strategy, lambda x: tf.reduce_sum(model(x), 1), batches, lambda p, y: p)
    assert mean == 5.5 and len(calls) <= 3 * 5
    print("agreed")
    """,
}


def test_padded_tokens_three_workers_and_an_empty_share(run, pasted, framework):
    assert "agreed" in pasted(CASES + WORKERS[framework]).printed
