"""Keeps what is derived from the whole book, so that a command need not parse every recipe."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path


def folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "danfang")


def fetch(root: Path, name: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returned when the recipes, and this package, were last as they are now."""
    path = folder() / f"{name}-{hashlib.sha256(bytes(root)).hexdigest()[:16]}"
    sources = (str(root / "recipes"), os.path.dirname(__file__))
    state = "".join(stamp for source in sources for stamp in _stamps(source)).encode()
    with contextlib.suppress(OSError):
        kept = path.read_bytes()
        if kept[:32] == hashlib.sha256(state + kept[32:]).digest():
            return kept[32:]
    made = make()
    with contextlib.suppress(OSError):  # without a cache the commands are only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(state + made).digest() + made)
    return made


def _stamps(source: str) -> Iterator[str]:
    for entry in os.scandir(source):
        if entry.is_dir():
            yield from _stamps(entry.path) if entry.name not in ("__pycache__", "book") else ()
        elif not entry.name.startswith("."):  # editors' locks, and records half written
            status = entry.stat()
            yield f"{entry.path!a} {status.st_size} {status.st_ctime_ns} {status.st_mtime_ns}\n"
