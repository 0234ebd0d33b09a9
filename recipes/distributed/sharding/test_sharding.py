import pytest

from danfang.checks import ScriptExited

WEIGHTS = 2 * (8 * 8 + 8)


@pytest.fixture
def run(run):
    """Where the workers cannot be kept to loopback the script stops, and no check opts in."""
    if isinstance(run, ScriptExited) and "cannot make a private network" in run.message:
        pytest.skip(run.message)
    return run


def test_a_sharded_optimizer_halves_the_moments_and_trains_alike(run):
    assert f"one process: {WEIGHTS} weights, {2 * WEIGHTS} moments" in run.printed
    assert f"sharded optimizer: {WEIGHTS} weights, {WEIGHTS} moments, same: True" in run.printed


@pytest.mark.only("torch")
def test_fully_shard_halves_the_weights_too_and_needs_a_new_optimizer(run):
    assert f"fully_shard: {WEIGHTS // 2} weights, {WEIGHTS} moments, same: True" in run.printed
    assert f"built first: {WEIGHTS // 2} weights, 0 moments, same: False" in run.printed


@pytest.mark.only("torch")
def test_the_state_must_be_consolidated(run):
    assert "RuntimeError: Optimizer state has not been consolidated" in run.printed
    assert "the state of 4 parameters" in run.printed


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

    def build(seed):
        torch.manual_seed(seed)
        block = nn.TransformerEncoderLayer(8, 2, 13, dropout=0, batch_first=True)
        model = nn.Sequential(nn.Embedding(11, 8), block, nn.Linear(8, 11))
        model[2].weight = model[0].weight
        return model

    def work(rank, folder):
        alone, model, tokens = build(0), build(0), torch.randint(11, (6, 5))
        shard(model, [model[1]], "cpu")
        for each, x in (alone, tokens), (model, tokens[rank::3]):
            optimizer = torch.optim.SGD(each.parameters(), 0.1, momentum=0.9)
            for _ in range(3):
                optimizer.zero_grad()
                nn.functional.cross_entropy(each(x).mT, x.roll(1, 1)).backward()
                optimizer.step()
        for a, b in zip(model.parameters(), alone.parameters(), strict=True):
            torch.testing.assert_close(a.full_tensor(), b)
        assert hasattr(model[1], "unshard")  # a unit of its own

        mixed = build(rank)
        shard(mixed, [], "cpu")
        assert not mixed[0].weight.full_tensor().equal(build(0)[0].weight)

    import torch._dynamo  # once, not in each worker

    launch((work, 3))

    # The demonstration's loop: three steps down the mean square, each on its own gradient.
    line = nn.Linear(1, 1, bias=False)
    nn.init.ones_(line.weight)
    train(line, torch.optim.SGD(line.parameters(), 0.1), torch.ones(2, 1))
    assert abs(line.weight.item() - (1 - 0.1 * 2) ** 3) < 1e-5
    """,
    "paddle": """
    import os, signal, subprocess, sys
    import paddle

    def start(work):
        signal.alarm(20)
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
            command = [*private, sys.executable, __file__, "inside"]
            # Three workers race as `fleet.init` makes its Gloo groups, and one may be refused or hang.
            # Only that is tried again.
            for _ in range(12):
                done = subprocess.run(command, stderr=subprocess.PIPE, text=True)
                if "SIGALRM" not in done.stderr and "ProcessGroupGloo.create" not in done.stderr:
                    break
            assert done.returncode == 0, done.stderr

    def build():
        paddle.seed(0)
        with paddle.utils.unique_name.guard():  # the names that a new process would give
            model = nn.Sequential(nn.Embedding(11, 8), nn.LayerNorm(8), nn.Linear(8, 11))
        return model, paddle.optimizer.Momentum(0.1, 0.9, model.parameters())

    def train(model, optimizer, x, steps):
        for _ in range(steps):
            optimizer.clear_grad()
            nn.functional.cross_entropy(model(x), x.roll(1, 1)).backward()
            with paddle.utils.unique_name.guard():
                optimizer.step()

    def work(rank):
        (alone, whole), tokens = build(), paddle.randint(11, shape=[6, 5])
        train(alone, whole, tokens, 4)
        model, optimizer = shard(*build())
        train(model, optimizer, tokens[rank::3], 2)
        resumed, fresh = build()
        resumed, fresh = fleet.distributed_model(resumed), fleet.distributed_optimizer(fresh)
        resumed.set_state_dict(model.state_dict())
        fresh.set_state_dict(optimizer.state_dict())
        train(resumed, fresh, tokens[rank::3], 2)
        for a, b in zip(resumed.parameters(), alone.parameters(), strict=True):
            assert (a - b).abs().max() < 1e-5

    launch(work, 3)
    """,
}


def test_a_language_model_on_three_workers_matches_one_process(run, pasted, framework):
    assert "agreed" in pasted(WORKERS[framework], whole=framework == "torch").printed
