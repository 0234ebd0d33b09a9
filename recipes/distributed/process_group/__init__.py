"""The process group is not initialised, or cannot start

Workers must join a group before they can talk, and each learns its rank and the number of workers from
environment variables that **a launcher** sets. A script written for a launcher and started with plain `python`,
from an editor or in a notebook has neither the variables nor the group.

Start it [with the launcher](distributed/data_parallel). Or let it run both ways: join only
when the launcher's variables are there, and put each collective behind a test for the group, as the snippet does.

--- zh ---

进程组没有初始化，或者初始化失败

各 worker 要先加入进程组才能通信，而自己的 rank 和 worker 总数，都是从**启动器**设置的环境变量里读到的。为启动器写的脚本如果直接用
`python` 运行，或者在编辑器、notebook 里运行，就既没有这些变量，也没有进程组。

请[用启动器](distributed/data_parallel)运行。也可以让脚本兼容两种方式：有启动器的环境变量时才加入进程组，
每次集合通信之前先判断进程组是否存在，就像这段代码一样。
"""

KIND = "pitfall"
SNIPPET = {"all": ["mean_over_workers"], "torch": ["join_if_launched", "mean_over_workers"]}
LINES = {
    "torch": ["\njoin_if_launched(", "\nalone = "],
    "paddle": ["distributed.init_parallel_env()", "\nalone = "],
}
MISTAKE = {"all": ["# there is no group"]}
ABSENT = {
    "tensorflow": {
        "en": "TensorFlow has no process group to join: [a strategy](distributed/data_parallel) reads the cluster from `TF_CONFIG`.",
        "zh": "TensorFlow 没有需要加入的进程组：[strategy](distributed/data_parallel) 从 `TF_CONFIG` 读取集群信息。",
    },
}
CPU_ONLY = {
    "en": "One process on the CPU shows these errors.",
    "zh": "在 CPU 上用一个进程就能看到这些报错。",
}
SYMPTOMS = {
    "en": [
        "init_process_group fails",
        "run a distributed training script on one GPU",
        "RANK, LOCAL_RANK or MASTER_ADDR is not set",
        "the script works with torchrun but not with python",
        "what are rank, local_rank and world_size",
    ],
    "zh": [
        "init_process_group 报错",
        "多卡训练的代码怎么在单卡上跑",
        "没有设置 RANK、LOCAL_RANK 或 MASTER_ADDR",
        "用 torchrun 能跑，直接用 python 运行就报错",
        "rank、local_rank 和 world_size 分别是什么",
    ],
}
FIXES = [
    {
        "errors": ["The global group is not initialized"],
        "fix": {
            "en": "Start several workers with the launcher and call `init_parallel_env` in each. A single process gets no group: skip its collectives unless `paddle.distributed.is_initialized()`.",
            "zh": "用启动器启动多个 worker，并在每个里面调用 `init_parallel_env`。单进程不会创建进程组：`paddle.distributed.is_initialized()` 为假时要跳过集合通信。",
        },
    },
]
