import re

import pytest

from danfang.checks import ScriptExited


@pytest.fixture
def run(run):
    """Where the workers cannot be kept to loopback the script stops, and no check opts in."""
    if isinstance(run, ScriptExited) and "cannot make a private network" in run.message:
        pytest.skip(run.message)
    return run


@pytest.mark.only("torch", "paddle")
def test_both_mistakes_fail_and_the_workers_can_stop_together(run, framework):
    alone, uneven = {
        "torch": ["Timed out waiting 2000ms"] * 2,
        "paddle": ["TIMEOUT self_rank = 0", "Process 0 terminated with signal SIGABRT"],
    }[framework]
    assert re.search(f"all_reduce on one rank: .*{alone}", run.printed)
    assert re.search(f"uneven batches: .*{uneven}", run.printed)
    assert "summed loss: 3.0; rank 0 took 2 steps with in_step" in run.printed


@pytest.mark.only("torch")
def test_the_barrier_names_the_rank_and_join_keeps_every_batch(run):
    assert "Rank 1 failed to pass monitoredBarrier in 1000 ms" in run.printed
    assert "3 with join" in run.printed


STREAMS = """
    def streams(rank):
        for lengths in (4, 2, 3), (1, 1, 0), (2, 2, 2):
            assert list(in_step(n for n in range(lengths[rank]))) == list(range(min(lengths)))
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
        streams(rank)
        group = torch.distributed.new_group([0, 1], datetime.timedelta(seconds=2))
        if rank < 2:
            wrapper = torch.nn.parallel.DistributedDataParallel
            wrapped = wrapper(torch.nn.BatchNorm1d(2), process_group=group).eval()
        if rank == 0:
            with torch.no_grad():
                wrapped.module(torch.ones(3, 2))
                try:
                    wrapped(torch.ones(3, 2))
                except RuntimeError as error:
                    # Gloo has a second wording, for a connection that has timed out already.
                    assert "Timed out" in str(error) or "timeout caused" in str(error)
                else:
                    raise AssertionError("the wrapper did not wait")

    import torch._dynamo  # or each worker imports it while its partner's time runs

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

    launch(streams, 3)
    """,
}


@pytest.mark.only("torch", "paddle")
def test_three_streams_stop_at_the_shortest(run, pasted, framework):
    assert "agreed" in pasted(STREAMS + WORKERS[framework]).printed


@pytest.mark.only("tensorflow")
def test_a_skipped_collective_raises_and_a_masked_one_runs(run):
    assert "RuntimeError: Some replicas made a different number of" in run.printed
    assert "RuntimeError: `merge_call` called while defining a new graph" in run.printed
    assert run.totals == [3, 3]


@pytest.mark.only("tensorflow")
def test_a_traced_branch_is_refused_even_when_the_replicas_agree(rerun):
    run = rerun(losses=[3.0, 4.0])
    assert "different number" not in run.printed and "while defining a new graph" in run.printed
    assert run.totals == [7, 7]


@pytest.mark.only("tensorflow")
def test_the_cpu_is_split_into_one_device_for_each_replica(pasted):
    run = pasted('devices = len(tf.config.list_logical_devices("CPU"))')
    assert run.devices == len(run.totals) == 2
