"""Compiles a libtorch program against the torch wheel, with the line that the site shows."""

import hashlib
import importlib.metadata
import importlib.util
import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from danfang import DanfangError, cache

LOCATE_TORCH = 'TORCH=$(python -c "import torch; print(torch.__path__[0])")'
BUILD = """\
"${CXX:-c++}" -std=c++20 with_libtorch.cpp -o with_libtorch \\
    -I"$TORCH/include" -I"$TORCH/include/torch/csrc/api/include" \\
    -L"$TORCH/lib" -Wl,-rpath,"$TORCH/lib" -ltorch -ltorch_cpu -lc10"""
CMAKE_LISTS = """\
cmake_minimum_required(VERSION 3.18)
project(with_libtorch CXX)
find_package(Torch REQUIRED)
add_executable(with_libtorch with_libtorch.cpp)
target_link_libraries(with_libtorch ${TORCH_LIBRARIES})
set_property(TARGET with_libtorch PROPERTY CXX_STANDARD 20)"""
CMAKE_BUILD = 'cmake -B build -DCMAKE_PREFIX_PATH="$TORCH/share/cmake" && cmake --build build'


def compiler() -> str | None:
    return shutil.which(os.environ.get("CXX") or "c++")


def cached_binary(program: str) -> Path:
    """Where the program's binary is kept. It links to one installation of torch, by path."""
    key = "\n".join((program, BUILD, importlib.metadata.version("torch"), platform.machine()))
    digest = hashlib.sha256(f"{key}\n{_torch_folder()}".encode()).hexdigest()[:24]
    return cache.folder() / "libtorch" / digest


def build(program: str) -> Path:
    binary = cached_binary(program)
    if binary.exists():
        return binary
    binary.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=binary.parent) as folder:
        Path(folder, "with_libtorch.cpp").write_text(program, encoding="utf-8")
        done = subprocess.run(
            ["sh", "-c", BUILD],
            cwd=folder,
            env={**os.environ, "TORCH": _torch_folder(), "TMPDIR": folder},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise DanfangError(f"with_libtorch.cpp does not compile:\n{done.stderr[:4000]}")
        Path(folder, "with_libtorch").replace(binary)
    return binary


def _torch_folder() -> str:
    spec = importlib.util.find_spec("torch")
    assert spec and spec.origin
    return os.path.dirname(spec.origin)
