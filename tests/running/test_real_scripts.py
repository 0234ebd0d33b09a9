"""The book's scripts, on machines that their own checks cannot set up."""

import ast
import importlib.util
import os
import re
import resource
import subprocess
import sys

import numpy as np
import pytest

from danfang.checking.fixtures import REVISIONS
from danfang.checking.session import SESSION, Target
from tests.sandbox import ROOT

WORKER = {"paddle": {"PADDLE_TRAINER_ID": "0"}, "tensorflow": {"TF_CONFIG": "{}"}}
# A private network in which even a broken script could expose nothing.
PRIVATE = ["/usr/bin/env", "unshare", "-rn"]


def script(recipe, framework):
    if not importlib.util.find_spec(framework):
        pytest.skip(f"{framework} is not installed")
    return ROOT / "recipes" / recipe / f"with_{framework}.py"


def call(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


@pytest.fixture
def without_unshare(tmp_path):
    """The start of a command whose PATH is the empty folder `bin`."""
    (tmp_path / "bin").mkdir()
    private = PRIVATE if call(*PRIVATE, "true").returncode == 0 else []
    return [*private, "/usr/bin/env", f"PATH={tmp_path / 'bin'}", sys.executable]


@pytest.mark.parametrize("framework", WORKER)
@pytest.mark.parametrize("case", ["no unshare", "not permitted", "a worker"])
def test_workers_do_not_start_unconfined(without_unshare, tmp_path, framework, case):
    out = tmp_path / "out"
    out.mkdir()
    if case == "not permitted":
        (tmp_path / "bin/unshare").write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / "bin/unshare").chmod(0o755)
    env = os.environ | (WORKER[framework] if case == "a worker" else {})
    done = call(*without_unshare, script("distributed/data_parallel", framework), out, env=env)
    assert done.returncode == 1
    assert done.stderr.endswith("pass --open-ports to allow that\n")
    assert not list(out.iterdir())


@pytest.mark.parametrize("framework", WORKER)
def test_their_checks_then_skip_with_that_reason(without_unshare, framework):
    folder = script("distributed/data_parallel", framework).parent
    options = ["-m", framework, "-rs", "-p", "no:cacheprovider"]
    done = call(*without_unshare, "-m", "pytest", folder, *options, cwd=ROOT)
    assert done.returncode == 0, done.stdout
    assert "pass --open-ports to allow that" in done.stdout
    assert "passed" not in done.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("recipe", "framework", "option"),
    [
        ("checkpoints/average", "torch", "--output"),
        ("checkpoints/average", "tensorflow", "--output"),
        ("checkpoints/average", "paddle", "--output"),
        ("porting/weights", "torch", "--save"),
        ("porting/weights", "paddle", "--save"),
        ("porting/first_difference", "torch", "--dump"),
    ],
)
def test_a_full_disk_leaves_no_partial_file(tmp_path, recipe, framework, option):
    safetensors = pytest.importorskip("safetensors.numpy")
    inputs = [tmp_path / "in.safetensors"] if option == "--output" else []
    for path in inputs:
        safetensors.save_file({"a": np.ones(1000, "float32")}, path)
    done = call(
        *(sys.executable, "-B", script(recipe, framework), *inputs, option, "out.safetensors"),
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)),
    )
    assert done.stderr.endswith("out.safetensors: File too large\n")
    assert list(tmp_path.iterdir()) == inputs


# Stands in for cuDNN, which averages the unbiased variance where the CPU's kernel has the biased.
BOTH_KERNELS = """
import numpy as np, paddle
from paddle import nn

class Unbiased(nn.BatchNorm2D):
    def forward(self, x):
        y = super().forward(x)
        extra = x.var(axis=[0, 2, 3], unbiased=False) / (x.size // x.shape[1] - 1)
        self._variance.set_value(self._variance + 0.1 * extra)
        return y

x = np.random.default_rng(0).normal(size=(2, 3, 2, 2)).astype("float32")
for nn.BatchNorm2D in nn.BatchNorm2D, Unbiased:
    for helper in {helpers!r}:
        exec(helper)
        norm = TorchBatchNorm2D(3)
        norm(paddle.to_tensor(x))
        print(np.abs(norm._variance.numpy() - 0.9 - 0.1 * x.var((0, 2, 3), ddof=1)).max())
"""


def test_paddles_batchnorm_helper_is_right_whichever_variance_the_kernel_keeps():
    helpers = [
        ast.unparse(node)
        for recipe in ("porting/same_training", "porting/first_difference")
        for node in ast.parse(script(recipe, "paddle").read_bytes()).body
        if isinstance(node, ast.ClassDef) and node.name == "TorchBatchNorm2D"
    ]
    env = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    done = call(sys.executable, "-c", BOTH_KERNELS.format(helpers=helpers), env=env)
    errors = [float(line) for line in done.stdout.split()]
    assert len(errors) == 4, done.stderr
    assert max(errors) < 1e-6


def test_every_download_names_the_revision_that_the_checks_use():
    downloads = 0
    for path in ROOT.glob("recipes/*/*/*.py"):
        text = path.read_text(encoding="utf-8")
        for repository in re.findall(r'\bpretrained\("([^"]+)"', text):
            assert repository in REVISIONS, f"{path}: add {repository} to REVISIONS"
        for arguments in re.findall(r"hf_hub_download\(([^)]*)", text):
            downloads += 1
            named = dict(re.findall(r'^(repository|revision) = "(.*)"', text, re.MULTILINE))
            assert "revision=revision" in arguments, path
            assert named["revision"] == REVISIONS[named["repository"]], path
    assert downloads


LAYER = {
    "torch": "import torch\nlinear = torch.nn.Linear",
    "tensorflow": "import keras\nlinear = lambda inputs, outputs: keras.Sequential(\n"
    "    [keras.Input([inputs]), keras.layers.Dense(outputs)]\n)",
    "paddle": "import paddle\nlinear = paddle.nn.Linear",
}


@pytest.mark.parametrize("framework", LAYER)
def test_a_small_model_comes_back_as_its_parameters(pytestconfig, framework):
    target = Target(script("masks/fill", framework).parent, framework, "cpu")
    program = LAYER[framework] + "\nmodels = {'small': linear(2, 3)}\nlarge = linear(400, 400)"
    run = pytestconfig.stash[SESSION].pasted(target, program)
    kernel = (3, 2) if framework == "torch" else (2, 3)
    assert [weight.shape for weight in run.models["small"]] == [kernel, (3,)]
    with pytest.raises(AttributeError, match="more than 100000 parameters"):
        _ = run.large
