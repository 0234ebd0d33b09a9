import pytest


@pytest.mark.only("torch", "paddle")
def test_a_collective_needs_a_group_and_the_snippet_does_not(run, framework):
    words = {"torch": "group has not been initialized", "paddle": "group is not initialized"}
    assert words[framework] in run.printed
    assert run.alone == 3


@pytest.mark.only("torch")
def test_a_group_needs_a_rank_and_is_made_once(run):
    assert "environment variable RANK expected, but not set" in run.printed
    assert "in a group of one: 3.0 [0, 1, 2, 3]" in run.printed
    assert "default process group twice" in run.printed


@pytest.mark.only("torch")
def test_the_script_leaves_its_group_and_joins_another_only_under_a_launcher(pasted):
    code = """
        joined = distributed.is_initialized()
        asked = []
        distributed.init_process_group = asked.append  # the real one would open a port
        join_if_launched("gloo")
        os.environ["RANK"] = "0"
        join_if_launched("nccl")
    """
    run = pasted(code, whole=True)
    assert run.joined is False
    assert run.asked == ["nccl"]


@pytest.mark.only("torch")
def test_two_workers_get_their_mean(pasted):
    run = pasted("""
        import datetime, os, sys, tempfile

        def work(rank, folder):
            limit = datetime.timedelta(seconds=60)
            distributed.init_process_group("gloo", f"file://{folder}/meeting", limit, 2, rank)
            own = torch.tensor(rank + 1.0, requires_grad=True)
            mean = mean_over_workers(own)
            assert not mean.requires_grad
            if rank == 0:
                print("own", own.item(), "mean", mean.item())
            distributed.barrier()

        os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
        with tempfile.TemporaryDirectory() as folder:
            torch.multiprocessing.start_processes(work, (folder,), 2, start_method="fork")
    """)
    assert "own 1.0 mean 1.5" in run.printed


@pytest.mark.only("paddle")
def test_without_a_launcher_joining_only_warns(run):
    assert "`paddle.distributed.init_parallel_env` will not do anything" in run.printed


@pytest.mark.only("paddle")
def test_two_workers_in_a_private_network_get_their_mean(pasted):
    run = pasted("""
        import os, shutil, signal, subprocess, sys
        def work():
            signal.alarm(90)
            distributed.init_parallel_env()
            own = paddle.to_tensor(distributed.get_rank() + 1.0, stop_gradient=False)
            mean = mean_over_workers(own)
            assert mean.stop_gradient
            if distributed.get_rank() == 0:
                print("own", own.item(), "mean", mean.item())
            distributed.barrier()
        os.environ.update(GLOO_SOCKET_IFNAME="lo", CUDA_VISIBLE_DEVICES="")
        private = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        if sys.argv[1:]:
            distributed.spawn(work, nprocs=2, backend="gloo", start_method="fork")
        elif shutil.which("unshare") and not subprocess.call([*private, "true"]):
            subprocess.run([*private, sys.executable, __file__, "inside"], check=True)
        else:
            print("cannot make a private network")
    """)
    if "cannot make a private network" in run.printed:
        pytest.skip("the workers cannot be kept to loopback")
    assert "own 1.0 mean 1.5" in run.printed
