"""`distributed.load_state_dict` fills the tensors of the dict that you give it. The dict may name just a part of the checkpoint.

The script saves weights alone. Loading onto several workers with another split moves the pieces through a
GPU, and is not run here.

Paddle's workers listen on every interface, so the script starts them in a
[private network](distributed/data_parallel), or stops unless you pass `--open-ports`.

--- zh ---

`distributed.load_state_dict` 会原地填充你传入的字典里的张量。字典里可以只放 checkpoint 中的一部分名字。

这个脚本只保存权重。按另一种切分方式加载到多个 worker 上时，分片要经过 GPU 传递，这里没有运行。

飞桨的 worker 会监听所有网卡，所以脚本把它们放进[私有网络](distributed/data_parallel)里运行；做不到时直接退出，除非加上 `--open-ports`。
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile

import paddle
from paddle import distributed, nn


def build(seed: int) -> nn.Layer:
    paddle.seed(seed)
    return nn.Sequential(nn.Linear(4, 6), nn.Tanh(), nn.Linear(6, 2))


def work(folder: str) -> None:
    signal.alarm(90)  # ends a worker that is stuck
    distributed.init_parallel_env()
    model, mesh = build(seed=0), distributed.ProcessMesh([0, 1], dim_names=["mp"])
    model[0].weight = distributed.shard_tensor(model[0].weight, mesh, [distributed.Shard(1)])
    model[2].weight = distributed.shard_tensor(model[2].weight, mesh, [distributed.Shard(0)])
    # In every worker, with a new folder that all can reach.
    distributed.save_state_dict(model.state_dict(), folder)
    distributed.barrier()


def load_alone(folder: str) -> None:
    print("saved by two:", sorted(os.listdir(folder)))
    index = paddle.load(f"{folder}/0.metadata").state_dict_metadata
    for name in "0.weight", "2.weight":
        print(name, "is in pieces of", [list(piece.local_shape) for piece in index[name]])
    model = build(seed=1)
    distributed.load_state_dict(model.state_dict(), folder)
    pairs = zip(model.parameters(), build(seed=0).parameters(), strict=True)
    print("loaded by one, the weights are the same:", all(a.equal_all(b) for a, b in pairs))

    part = {"2.weight": paddle.zeros([6, 2])}
    distributed.load_state_dict(part, folder)
    print("one tensor alone is the same:", bool(part["2.weight"].equal_all(model[2].weight)))


os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
os.environ["CUDA_VISIBLE_DEVICES"] = ""
if "--open-ports" in sys.argv:
    with tempfile.TemporaryDirectory() as folder:
        distributed.spawn(work, (folder,), nprocs=2, backend="gloo", start_method="fork")
        load_alone(folder)
else:  # run again, in a network whose one interface is loopback
    private = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    if not shutil.which("unshare") or subprocess.call([*private, "true"]):
        sys.exit("cannot make a private network; pass --open-ports to listen on every interface")
    subprocess.run([*private, sys.executable, __file__, "--open-ports"], check=True)
