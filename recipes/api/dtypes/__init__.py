"""Dtypes and devices

PyTorch's `to` changes both the dtype and the device. TensorFlow and Paddle put tensors on the GPU
by themselves, so most `to(device)` calls can simply go. TensorFlow never promotes one tensor's
dtype to another's: cast first.

--- zh ---

dtype 与设备

PyTorch 的 `to` 既能改 dtype 也能换设备。TensorFlow 和 Paddle 会自动把张量放到 GPU 上，所以大多数 `to(device)` 直接删掉即可。TensorFlow 不会在张量之间自动提升 dtype，需要先转换。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "cast a tensor to another type",
        "to(device) equivalent in TensorFlow or Paddle",
        "float(), long() and half() in another framework",
        "move a tensor between CPU and GPU",
    ],
    "zh": [
        "张量的数据类型怎么转换",
        "to(device) 在 TensorFlow 和飞桨里怎么写",
        "float()、long()、half() 的对应写法",
        "把张量从 CPU 搬到显卡",
    ],
}
CPU_ONLY = {
    "en": "The answers to device queries describe the machine, so they are compared with the GPU hidden. A branch after `if gpu` shows the spelling and is not run.",
    "zh": "设备查询的结果取决于机器，所以在屏蔽 GPU 的情况下比较。`if gpu` 对应的分支只用来展示写法，并未运行。",
}
NOTES = {
    "to_float": {
        "en": "Paddle 3.3.1 also has `float`, `half` and `long` as methods.",
        "zh": "Paddle 3.3.1 也提供了 `float`、`half` 和 `long` 方法。",
    },
    "to_bfloat16": {
        "en": "NumPy has no `bfloat16`, so convert back before calling `numpy`.",
        "zh": "NumPy 没有 `bfloat16`，调用 `numpy` 之前要先转回来。",
    },
    "to_integer": {"en": "All three truncate towards zero.", "zh": "三者都向零截断。"},
    "mixed_dtypes": {
        "en": "Without the cast, TensorFlow and Paddle both raise an error.",
        "zh": "不做转换的话，TensorFlow 和 Paddle 都会报错。",
    },
    "default_dtype": {
        "en": "The Keras setting governs layers, not `tf.constant` or `tf.zeros`.",
        "zh": "Keras 的这项设置只影响层，不影响 `tf.constant` 和 `tf.zeros`。",
    },
    "to_device_without_waiting": {
        "en": "Paddle's own flag, `blocking`, is the opposite of PyTorch's. Paddle 3.3.1 accepts `non_blocking` too.",
        "zh": "Paddle 自己的参数 `blocking` 与 PyTorch 的含义相反；Paddle 3.3.1 也接受 `non_blocking`。",
    },
    "choose_a_gpu": {
        "en": "Either PyTorch call will do. In TensorFlow, pass only the GPUs that you want, before the first tensor is made.",
        "zh": "PyTorch 的两种写法任选其一。TensorFlow 里只传入要用的 GPU，而且必须在创建第一个张量之前调用。",
    },
    "autocast": {
        "en": "Keras has no scope: mixed precision is a policy of each layer, set for all of them by `keras.mixed_precision.set_global_policy`.",
        "zh": "Keras 没有对应的作用域：混合精度是每一层的策略，可用 `keras.mixed_precision.set_global_policy` 统一设置。",
    },
    "autocast_off": {
        "en": "These are the deprecated spellings of `torch.autocast`. Outside a Keras layer, TensorFlow's operations are never cast.",
        "zh": "这是 `torch.autocast` 已弃用的两种写法。在 Keras 层之外，TensorFlow 的运算不会自动转换精度。",
    },
    "default_autocast_dtype_on_the_cpu": {
        "en": "PyTorch defaults to `bfloat16` on the CPU and Paddle to `float16`. Name the dtype.",
        "zh": "在 CPU 上，PyTorch 默认用 `bfloat16`，Paddle 默认用 `float16`，请显式指定 dtype。",
    },
}
NO_EQUIVALENT = {
    "pin_memory": {
        "tensorflow": {
            "en": "TensorFlow manages pinned memory itself. Overlap copies with `tf.data.Dataset.prefetch`.",
            "zh": "TensorFlow 自行管理锁页内存，用 `tf.data.Dataset.prefetch` 让拷贝与计算重叠即可。",
        }
    },
    "streams": {
        "tensorflow": {
            "en": "TensorFlow schedules its own streams and does not expose them. Remove the calls.",
            "zh": "TensorFlow 自行调度 stream，不对外提供，删掉这些调用即可。",
        }
    },
    "gpu_memory_reserved": {
        "tensorflow": {
            "en": "TensorFlow reserves nearly all of the GPU at the start, unless you call `tf.config.experimental.set_memory_growth`.",
            "zh": "除非调用 `tf.config.experimental.set_memory_growth`，TensorFlow 一启动就会占用几乎全部显存。",
        }
    },
    "release_cached_memory": {
        "tensorflow": {
            "en": "TensorFlow keeps GPU memory until the process ends. Run the work in a subprocess to get it back.",
            "zh": "TensorFlow 直到进程结束才释放显存；需要收回时，请把任务放到子进程里运行。",
        }
    },
    "share_between_processes": {
        "tensorflow": {
            "en": "Tensors cannot be shared. Put a NumPy array in `multiprocessing.shared_memory`.",
            "zh": "张量不能跨进程共享，请把 NumPy 数组放进 `multiprocessing.shared_memory`。",
        },
        "paddle": {
            "en": "There is no public method for it. Put a NumPy array in `multiprocessing.shared_memory`.",
            "zh": "没有对应的公开方法，请把 NumPy 数组放进 `multiprocessing.shared_memory`。",
        },
    },
    "autocast_on_the_cpu": {
        "paddle": {
            "en": "On the CPU `paddle.amp.auto_cast` leaves this product in `float32`. Run on the GPU, or keep full precision.",
            "zh": "在 CPU 上，`paddle.amp.auto_cast` 不会改变这个乘积的 `float32` 精度。请改用 GPU，或保持全精度。",
        }
    },
    "older_autocast_queries": {
        "tensorflow": {
            "en": "One policy serves every device. Read `keras.mixed_precision.global_policy`.",
            "zh": "所有设备共用一个策略，读取 `keras.mixed_precision.global_policy` 即可。",
        }
    },
    "thread_count": {
        "tensorflow": {
            "en": "Call `tf.config.threading.set_intra_op_parallelism_threads` before the first operation; afterwards it raises an error.",
            "zh": "请在第一个运算之前调用 `tf.config.threading.set_intra_op_parallelism_threads`，之后再调用会报错。",
        },
        "paddle": {
            "en": "Set `OMP_NUM_THREADS` in the environment before importing Paddle.",
            "zh": "请在导入 Paddle 之前设置环境变量 `OMP_NUM_THREADS`。",
        },
    },
    "backend_switches": {
        "tensorflow": {
            "en": "Kernels are chosen for you; remove the switch. For repeatable results call `tf.config.experimental.enable_op_determinism`.",
            "zh": "计算内核是自动选择的，删掉这个开关即可。需要结果可复现时，调用 `tf.config.experimental.enable_op_determinism`。",
        },
        "paddle": {
            "en": "There is no such scope. For repeatable results, set `FLAGS_cudnn_deterministic` with `paddle.set_flags`.",
            "zh": "没有对应的作用域。需要结果可复现时，用 `paddle.set_flags` 设置 `FLAGS_cudnn_deterministic`。",
        },
    },
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": 'On the CPU a cast to `float16` or `bfloat16` drops the extra bits, where PyTorch rounds to the nearest value, so the last bit can differ. The gradient through `to("float64")` comes back as `float64`, and dtypes have other names, such as `FP32`.',
        "zh": '在 CPU 上转成 `float16` 或 `bfloat16` 时直接截掉多余的位，而 PyTorch 是就近舍入，所以最后一位可能不同。经过 `to("float64")` 传回的梯度仍是 `float64`；数据类型的名字也不同，例如 `FP32`。',
    },
}
