import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same


@pytest.fixture
def run(run):
    """Where the workers cannot be kept to loopback the script stops, and no check opts in."""
    if isinstance(run, ScriptExited) and "cannot make a private network" in run.message:
        pytest.skip(run.message)
    return run


@pytest.mark.only("torch")
def test_one_process_goes_on_as_the_two_did(run):
    assert run.files == [".metadata", "__0_0.distcp", "__1_0.distcp"]
    assert "the next step is the same: True" in run.printed
    assert "rank 0 has 3 of" in run.printed and "mixed torch.Tensor and DTensor" in run.printed
    assert [p.shape for p in run.model] == [(6, 4), (6,), (2, 6), (2,)]


UNINTERRUPTED = """
    unbroken = build(seed=0)
    adamw = torch.optim.AdamW(unbroken.parameters(), 0.01)
    for _ in range(2):
        adamw.zero_grad()
        nn.functional.mse_loss(unbroken(torch.eye(4)), torch.zeros(4, 2)).backward()
        adamw.step()
"""


WORKERS = """
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.fsdp import fully_shard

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

    def build(seed, workers, rate):
        torch.manual_seed(seed)
        model = nn.Sequential(nn.Embedding(11, 7), nn.LayerNorm(7), nn.Linear(7, 11))
        if workers:
            fully_shard(model, mesh=init_device_mesh("cpu", (workers,)))
        return model, torch.optim.Adam(model.parameters(), rate)

    def train(model, optimizer, steps):
        x = torch.arange(11)
        for _ in range(steps):
            nn.functional.cross_entropy(model(x), x.roll(1)).backward()
            optimizer.step()
            optimizer.zero_grad()

    def before(rank, folder):
        pair = build(0, 2, 0.01)
        train(*pair, 2)
        save(*pair, f"{folder}/saved")
        train(*pair, 1)
        try:
            save(*pair, f"{folder}/saved")
        except checkpoint.CheckpointException as error:
            assert "already exists" in str(error)

    def after(rank, folder):
        resumed, alone = build(1, 3, 0.5), build(0, 0, 0.01)
        load(*resumed, f"{folder}/saved")
        train(*resumed, 2)
        train(*alone, 4)
        for a, b in zip(resumed[0].parameters(), alone[0].parameters(), strict=True):
            torch.testing.assert_close(a.full_tensor(), b)

    import torch._dynamo  # once, not in each worker

    launch((before, 2), (after, 3))
"""


@pytest.mark.only("torch")
def test_three_resume_from_two_and_a_second_save_replaces_nothing(pasted):
    run = pasted(UNINTERRUPTED + WORKERS, whole=True)
    assert run.printed.count("agreed") == 2
    # The script's own model, too, ends where two steps in one process do.
    for resumed, unbroken in zip(run.model, run.unbroken, strict=True):
        assert_same(resumed, unbroken, atol=1e-5)


@pytest.mark.only("paddle")
def test_one_process_loads_both_shards_or_a_single_tensor(run):
    assert "['0.metadata', '0_0.distcp', '1_0.distcp']" in run.printed
    assert "0.weight is in pieces of [[4, 3], [4, 3]]" in run.printed  # by columns
    assert "2.weight is in pieces of [[3, 2], [3, 2]]" in run.printed  # by rows
    assert "the weights are the same: True" in run.printed
    assert "one tensor alone is the same: True" in run.printed


@pytest.mark.only("tensorflow")
def test_columns_load_as_rows_and_as_a_whole(run, rerun):
    for each in run, rerun(shape=[6, 10]):
        whole = np.arange(np.prod(each.shape), dtype=float).reshape(each.shape)
        assert_same(each.saved, np.split(whole, 2, axis=1))
        assert_same(each.loaded, np.split(whole, 2))
        assert_same(each.plain, whole, dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_mesh_takes_every_logical_device(pasted):
    run = pasted('sizes = len(tf.config.list_logical_devices("CPU")), mesh.dim_size("model")')
    assert run.sizes == (2, 2)
