"""Runs one program as `__main__` and saves its top-level variables.

This file runs in the script's own interpreter, which may be Python 3.7 with only NumPy and the
framework. It answers in JSON and `.npz`, as pickles do not cross NumPy versions.

    python main.py run PROGRAM ANSWERS MODULE DEVICE [ARG...]
    python main.py probe MODULE version|gpu
"""

from __future__ import annotations

import ctypes
import importlib
import json
import os
import runpy
import sys
import traceback
import types
import warnings
from collections.abc import Mapping
from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))
MAX_ELEMENTS = 5_000_000
MAX_ITEMS = 100_000
# PyTorch says this, and mends it, when cuBLAS is the backward thread's first call on a GPU.
NO_CONTEXT = "Attempting to run cuBLAS, but there was no current CUDA context"


class Exporter:
    """Turns values into JSON, with each tensor set aside as a NumPy array."""

    def __init__(self) -> None:
        self.arrays: dict[str, Any] = {}

    def variable(self, value: Any) -> Any:
        try:
            return self.convert(value)
        except Exception as error:
            return {"unreadable": f"{type(error).__name__}: {error}"}

    def convert(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind in (bool, int, float, str):
            return value
        if kind.__name__ in ("Size", "TensorShape"):
            return list(value)
        if kind.__name__.lower().endswith(("dtype", "datatype", "vartype")):
            name = getattr(value, "name", str(value)).split(".")[-1].lower()
            return name.replace("fp", "float").replace("bf16", "bfloat16")  # Paddle 2's names
        if isinstance(value, (Mapping, list, tuple, set)) and len(value) > MAX_ITEMS:
            raise ValueError(f"it has more than {MAX_ITEMS} items")
        if isinstance(value, Mapping):
            return {"dict": [[self.convert(k), self.convert(v)] for k, v in value.items()]}
        if isinstance(value, list):
            return [self.convert(item) for item in value]
        if isinstance(value, (tuple, set)):
            tag = "set" if isinstance(value, set) else "tuple"
            return {tag: [self.convert(item) for item in value]}
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        if hasattr(kind, "named_parameters") or hasattr(kind, "trainable_weights"):
            return self.convert(weights_of(value))
        key = f"a{len(self.arrays)}"
        self.arrays[key] = to_numpy(value)
        return {"array": key}


def weights_of(model: Any) -> list[Any]:
    import numpy as np

    weights = list(model.parameters() if hasattr(model, "named_parameters") else model.weights)
    if sum(np.prod(list(weight.shape)) for weight in weights) > MAX_ITEMS:
        raise ValueError(f"it has more than {MAX_ITEMS} parameters")
    return weights


def to_numpy(value: Any) -> Any:
    import numpy as np

    if not isinstance(value, (np.ndarray, np.generic)):
        if isinstance(value, (type, types.ModuleType)) or not hasattr(type(value), "numpy"):
            raise TypeError(f"a {type(value).__name__} is neither plain data nor a tensor")
        if "bfloat16" in str(value.dtype):  # Paddle would hand over the bits as uint16
            raise TypeError("NumPy has no bfloat16")
        is_torch = type(value).__module__.startswith("torch")
        value = value.numpy(force=True) if is_torch else value.numpy()
    array = np.asarray(value)
    if array.dtype.kind not in "biufcSU":
        raise TypeError(f"an array of {array.dtype} cannot be saved")
    if array.size > MAX_ELEMENTS:
        raise ValueError(f"it has more than {MAX_ELEMENTS} elements")
    return array


def gpu_count(framework: Any) -> int:
    if framework.__name__ == "torch":
        # device_count asks NVML, which also counts cards that the CUDA runtime cannot use.
        return int(framework.cuda.device_count()) if framework.cuda.is_available() else 0
    if framework.__name__ == "tensorflow":
        return len(framework.config.list_physical_devices("GPU"))
    return int(framework.device.cuda.device_count()) if framework.is_compiled_with_cuda() else 0


def card(framework: Any) -> str:
    """The model of the GPU that scripts use."""
    if framework.__name__ == "tensorflow":
        first = framework.config.list_physical_devices("GPU")[0]
        return str(
            framework.config.experimental.get_device_details(first).get("device_name", "GPU")
        )
    cuda = framework.cuda if framework.__name__ == "torch" else framework.device.cuda
    return str(cuda.get_device_name(0))


def driver_fault(framework: Any) -> str:
    """Why the NVIDIA driver is too old for this build, if there is a driver and it is."""
    if framework.__name__ == "tensorflow":
        built = framework.sysconfig.get_build_info().get("cuda_version")
    else:
        built = (
            framework.version.cuda if framework.__name__ == "torch" else framework.version.cuda()
        )
    version = ctypes.c_int()
    try:
        needed = int(str(built).partition(".")[0])  # a driver runs every build of its major version
        ctypes.CDLL("libcuda.so.1").cuDriverGetVersion(ctypes.byref(version))
    except (ValueError, OSError):  # a build for the CPU, or no driver
        return ""
    major, minor = version.value // 1000, version.value % 1000 // 10
    if not 0 < major < needed:
        return ""
    return (
        f"the NVIDIA driver is too old: it supports CUDA {major}.{minor}, and this build needs "
        f"CUDA {needed}. Update the driver, or install a build for CUDA {major}"
    )


def used_gpu(framework: Any) -> bool:
    """Whether the framework's peak-memory counter moved on any GPU.

    That shows a tensor was put there, or in TensorFlow that an operation was placed there, as the
    first one takes a scratch buffer. It does not show which of the script's results came from it.
    """
    gpus = range(gpu_count(framework))
    if framework.__name__ == "tensorflow":
        info = framework.config.experimental.get_memory_info
        return any(info(gpu.name)["peak"] for gpu in framework.config.list_logical_devices("GPU"))
    cuda = framework.cuda if framework.__name__ == "torch" else framework.device.cuda
    return any(cuda.max_memory_allocated(gpu) for gpu in gpus)


def show_warning(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
    """Warnings join the output, except those of an import, which a forked run would not repeat,
    and one that says nothing of the script."""
    importing = any(
        "importlib" in frame.f_code.co_filename for frame, _ in traceback.walk_stack(None)
    )
    stream = sys.stderr if importing or str(message).startswith(NO_CONTEXT) else sys.stdout
    print(f"{category.__name__}: {str(message).strip()}", file=stream)


def run(program: str, answers: str, module: str, device: str, *args: str) -> int:
    main = types.ModuleType("__main__")
    main.__file__ = program
    # The old __main__ may be this file, whose globals must outlive the swap.
    sys.modules["__danfang_child__"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    sys.argv = [program, *args]
    sys.path[0] = os.path.dirname(program)
    warnings.showwarning = show_warning

    tasks = os.environ.pop("DANFANG_ROWS", None)
    answer: dict[str, Any] = {}
    try:
        if tasks is not None:
            rows = runpy.run_path(os.path.join(HERE, "rows.py"))
            if tasks:
                rows["work"](tasks, module, device)
            else:
                vars(main)["failed_statements"] = rows["run_whole"](program, vars(main))
        else:
            with open(program, "rb") as file:
                exec(compile(file.read(), program, "exec", dont_inherit=True), vars(main))
    except SystemExit as stop:
        answer["exit"] = str(stop.code or 0)
    except BaseException as error:
        trace = error.__traceback__
        traceback.print_exception(type(error), error, trace and trace.tb_next)
        with open(os.path.join(answers, "error"), "w", errors="replace") as out:
            out.write(f"{type(error).__name__}: {error}")
        return 1
    else:
        import numpy as np

        warnings.simplefilter("ignore")
        if device == "gpu" and tasks != "":  # a sheet by itself only defines its rows
            answer["used_gpu"] = module in sys.modules and used_gpu(sys.modules[module])
        exporter = Exporter()
        names = [name for name in vars(main) if not name.startswith("_")]
        answer["variables"] = {name: exporter.variable(getattr(main, name)) for name in names}
        np.savez(os.path.join(answers, "arrays.npz"), **exporter.arrays)
    with open(os.path.join(answers, "answer.json"), "w") as out:
        json.dump(answer, out)
    return 0


def probe(module: str, question: str) -> int:
    del sys.path[0]  # this package's folder
    framework = importlib.import_module(module)
    if question == "version":
        print(framework.__version__)
    elif gpu_count(framework):
        print(json.dumps({"card": card(framework), "fault": ""}))
    else:
        print(json.dumps({"card": "", "fault": driver_fault(framework)}))
    return 0


if __name__ == "__main__":
    sys.exit(run(*sys.argv[2:]) if sys.argv[1] == "run" else probe(*sys.argv[2:]))
