"""Times rows on grown inputs, in one framework's own process, for `equivalents.py`.

    python equivalents_child.py MODULE JOBS ANSWERS

Each answer is a line of JSON, written at once, so that a row which ends the process loses no other.
"""

import ast
import importlib
import json
import math
import resource
import signal
import sys
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

Namespace = dict[str, Any]
MILLION = 10**6
# A row that is quadratic in memory fails to allocate; one that is quadratic in time is ended.
MAX_BYTES, MAX_SECONDS = 5 * 2**30, 90
MIN_REPEATS, MAX_REPEATS, ENOUGH_SECONDS = 3, 30, 0.05


def is_tensor(value: Any) -> bool:
    return callable(getattr(value, "numpy", None))


def elements(value: Any) -> int:
    if isinstance(value, list | tuple):
        return sum(map(elements, value))
    if hasattr(value, "flat_values"):
        return elements(value.flat_values)
    shape = getattr(value, "shape", ())
    return 0 if callable(shape) else math.prod(map(int, shape))  # as a module's `shape` is


def draw(name: str, expression: str) -> Any:
    """Seeded by the input's name, so that every framework gets the same numbers."""
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    words = {
        "normal": lambda *shape: rng.standard_normal(shape, "float32"),
        "uniform": lambda *shape: rng.random(shape, "float32"),
        "below": lambda limit, *shape: rng.integers(limit, size=shape),
    }
    return eval(expression, {"np": np, "rng": rng, "K": 1000, "M": MILLION, **words})


def set_up(framework: Any, source: str, inputs: dict[str, str]) -> Namespace:
    """Replaces each input as it is assigned, so that what is derived from it grows too."""
    maker = {"torch": "tensor", "tensorflow": "constant", "paddle": "to_tensor"}
    tensor = getattr(framework, maker[framework.__name__])
    namespace: Namespace = {"_once": Replay()}
    for statement in ast.parse(source).body:
        known = set(namespace)
        exec(ast.unparse(BuildOnce().visit(statement)), namespace)
        for name in set(namespace) - known:
            old = namespace[name]
            if name in inputs:
                new = draw(name, inputs[name])
            elif not inputs and is_tensor(old) and old.ndim:
                rest = tuple(old.shape)[1:]
                new = np.resize(old.numpy(), (MILLION // math.prod(rest), *rest))
            else:
                continue
            namespace[name] = tensor(new.astype(old.numpy().dtype)) if is_tensor(old) else new
    return namespace


class BuildOnce(ast.NodeTransformer):
    """Routes what constructs a layer or loads its weights through `Replay`."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Call):
            node.func = self.once(node.func)
        elif isinstance(node.func, ast.Name | ast.Attribute):
            name = ast.unparse(node.func)
            if name.rpartition(".")[2][:1].isupper():
                return self.once(node, only_layers=True)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        if ".set_weights(" in ast.unparse(node):
            for statement in ast.walk(node):
                if isinstance(statement, ast.Expr):
                    statement.value = self.once(statement.value)
        self.generic_visit(node)
        return node

    @staticmethod
    def once(node: ast.expr, only_layers: bool = False) -> ast.expr:
        call = ast.parse(f"_once(lambda: {ast.unparse(node)}, {only_layers})", mode="eval")
        return call.body


class Replay:
    """Gives each run of a row the layers that its first run made, in the same order."""

    def __init__(self) -> None:
        self.made: defaultdict[int, list[Any]] = defaultdict(list)
        self.used: Counter[int] = Counter()

    def __call__(self, make: Callable[[], Any], only_layers: bool) -> Any:
        site = id(make.__code__)
        self.used[site] += 1
        if self.used[site] <= len(self.made[site]):
            return self.made[site][self.used[site] - 1]
        value = make()
        if not only_layers or {"Module", "Layer"} & {c.__name__ for c in type(value).__mro__}:
            self.made[site].append(value)
        return value


def timed(namespace: Namespace, row: str, reads: list[str], rebuild: bool) -> dict[str, float]:
    code = compile(ast.unparse(BuildOnce().visit(ast.parse(row))), "row", "eval")
    replay = Replay()
    namespace["_once"] = replay
    result = elements(eval(code, namespace))
    times: list[float] = []
    while len(times) < MIN_REPEATS or (len(times) < MAX_REPEATS and sum(times) < ENOUGH_SECONDS):
        replay.used.clear()
        if rebuild:
            replay.made.clear()
        start = time.process_time()
        eval(code, namespace)
        times.append(time.process_time() - start)
    largest = max((elements(namespace.get(name)) for name in reads), default=0)
    return {"seconds": min(times), "input": largest, "result": result}


def main(module: str, jobs: str, answers: str) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    framework = importlib.import_module(module)
    current = None
    namespace: Namespace = {}
    with open(answers, "a", encoding="utf-8", buffering=1) as file:
        for job in json.loads(Path(jobs).read_text(encoding="utf-8")):
            # By the wall clock: under a CPU timer, Linux counts process time in whole ticks.
            signal.alarm(MAX_SECONDS)
            answer: dict[str, Any]
            try:
                if (wanted := (job["setup"], job["inputs"])) != current:
                    current, namespace = wanted, set_up(framework, *wanted)
                answer = timed(namespace, job["row"], job["reads"], job["rebuild"])
            except Exception as error:
                answer = {"error": f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"}
            print(json.dumps(answer), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
