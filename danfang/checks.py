"""What a recipe's checks work with: the result of a run, and the one comparison."""

import copy
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from danfang import DanfangError


class ScriptFailed(DanfangError):
    """The script did not run to its end. `message` is what stopped it."""

    def __init__(self, report: str, message: str, printed: str) -> None:
        super().__init__(report)
        self.message = message
        self.printed = printed


class ScriptExited(ScriptFailed):
    """The script called `sys.exit(message)`, as a tool does when it refuses its input."""


class ScriptTimedOut(ScriptFailed):
    """The script was stopped at its time limit."""


@dataclass(frozen=True)
class Unreadable:
    reason: str


class Run:
    """`run.name` is a top-level variable's final value, and `run.printed` the output."""

    def __init__(self, source: Path, printed: str, variables: Mapping[str, Any]) -> None:
        self.printed = printed
        self._source = source
        self._variables = variables

    def __contains__(self, name: str) -> bool:
        return name in self._variables

    def __getattr__(self, name: str) -> Any:
        __tracebackhide__ = True
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._variables:
            raise AttributeError(f"{self._source} has no top-level variable `{name}`")
        value = self._variables[name]
        if isinstance(value, Unreadable):
            raise AttributeError(f"`{name}` of {self._source} cannot be read: {value.reason}")
        return copy.deepcopy(value)  # checks share a run, so none may change it

    def __repr__(self) -> str:
        return f"<run of {self._source.name}>"


def assert_same(
    actual: ArrayLike,
    expected: ArrayLike,
    *,
    dtype: str | None = None,
    rtol: float = 1e-5,
    atol: float = 0.0,
    nan_ok: bool = False,
) -> None:
    """Fail unless shape, dtype and values agree. Integers and booleans must be equal.

    `actual` must have `dtype`, or that of `expected` when none is given. A NaN fails even where
    both have one, unless `nan_ok`.
    """
    __tracebackhide__ = True
    got, want = np.asarray(actual), np.asarray(expected)
    if got.shape != want.shape:
        raise AssertionError(f"shape is {got.shape}, expected {want.shape}")
    if got.dtype != np.dtype(dtype or want.dtype):
        raise AssertionError(f"dtype is {got.dtype}, expected {dtype or want.dtype}")
    if got.dtype.kind in "fc":
        if not nan_ok and np.isnan(got).any():
            raise AssertionError(f"NaN in the result; pass nan_ok=True if that is meant:\n{got}")
        agree = np.isclose(got, want, rtol=rtol, atol=atol, equal_nan=True)
    else:
        agree = got == want
    if not np.all(agree):
        first = tuple(np.argwhere(~np.atleast_1d(agree))[0].tolist())[: got.ndim]
        raise AssertionError(
            f"{np.size(agree) - np.count_nonzero(agree)} of {got.size} values differ; at {first} "
            f"it is {got[first]}, expected {want[first]}\nactual:\n{got}\nexpected:\n{want}"
        )


_CPP_DTYPES = {
    "Half": "float16",
    "Float": "float32",
    "Double": "float64",
    "Byte": "uint8",
    "Int": "int32",
    "Long": "int64",
    "Bool": "bool",
}


def printed_tensor(run: Run, label: str) -> NDArray[Any]:
    """The tensor that a C++ program printed with `std::cout << "label:\\n" << tensor`."""
    __tracebackhide__ = True
    pattern = rf"^{re.escape(label)}:\n(.*?)\[ CPU(\w+)Type\{{([\d,]*)\}} \]"
    if not (match := re.search(pattern, run.printed, re.DOTALL | re.MULTILINE)):
        raise AssertionError(f"no tensor follows a line `{label}:` in\n{run.printed}")
    values, scale = [], 1.0
    for line in match[1].splitlines():
        if line.endswith("*"):  # a common factor of the rows below
            scale = float(line[:-1])
        elif line.startswith("("):  # the heading of a matrix in a stack
            scale = 1.0
        else:
            values += [scale * float(word) for word in line.split()]
    shape = [int(size) for size in match[3].split(",") if size]
    return np.array(values).astype(_CPP_DTYPES[match[2]]).reshape(shape)
