"""Finds, in a log of any size, the errors that ended the program."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TextIO

from danfang.output import COLOUR

# The name of an exception or a warning. A few of the frameworks' own end in none of these words.
KIND = (
    r"(?:c10::)?(?:[A-Z]\w*)?(?:Error|Exception|Warning)"
    r"|EnforceNotMet|GuardOnDataDependentSymNode|Unsupported|BadZipFile|KeyboardInterrupt"
)
MAX_LINE, MAX_MESSAGE, MAX_LINES, MAX_KEPT = 100_000, 4000, 30, 20

_HEAD = re.compile(rf"\b({KIND}|WARNING(?=:(?:tensorflow|absl):))(?::(?!:)|\s*$)")
# Only such a line can start or end a message, and testing for it is what a long log costs.
_NOTABLE = re.compile(
    "Error|Exception|exception|Warning|WARNING|Traceback|File |Met|Sym|Uns|Bad|Key"
)
_TRACEBACK = re.compile(r"(?<!C\+\+ )Traceback \(most recent call last\)")
_CHAINED = re.compile(
    r"During handling of the above exception|was the direct cause of the following exception"
    r"|Original Traceback|terminated with the following error"
)
_FRAME = re.compile(r'File "?([^\s",]+)')
_PACKAGE = re.compile(r"[/\\](torch|tensorflow|keras|paddle)\w*[/\\]")
# A launcher's own traceback only says that a worker failed.
_LAUNCHER = re.compile(r"ChildFailedError|CalledProcessError|ProcessExitedException")


@dataclass
class Message:
    kind: str
    lines: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.lines)[:MAX_MESSAGE]


@dataclass
class Failure:
    """An exception with those chained to it, or else what a log without one warns of."""

    messages: deque[Message] = field(default_factory=lambda: deque(maxlen=MAX_KEPT))
    # The frameworks in its frames; None if it has no traceback.
    modules: set[str] | None = None
    ignored: bool = False


def read(log: TextIO) -> Failure:
    """The last failure. One that came before it was handled, and explains nothing."""
    last, current, warnings = Failure(), Failure(), Failure()
    message: Message | None = None
    tail: deque[str] = deque(maxlen=MAX_LINES)
    chained = at_exit = False
    for line in _lines(log):
        tail.append(line)
        if not _NOTABLE.search(line):
            if message and line.strip():
                message.lines.append(COLOUR.sub("", line).strip()[:MAX_MESSAGE])
                message = message if len(message.lines) < MAX_LINES else None
            continue
        line = COLOUR.sub("", line)
        chained = chained or bool(_CHAINED.search(line))
        at_exit = at_exit or "Exception ignored " in line
        if _TRACEBACK.search(line):
            if not chained:
                last = current if current.messages and not current.ignored else last
                current = Failure(ignored=at_exit)
            current.modules = current.modules or set()
            chained, at_exit, message = False, False, None
        elif (frame := _FRAME.search(line)) and not _HEAD.search(line, 0, frame.start()):
            if current.modules is not None:
                current.modules |= {
                    name.replace("keras", "tensorflow") for name in _PACKAGE.findall(frame[1])
                }
            message = None
        elif (head := _HEAD.search(line)) and not re.search(
            r"\b(raise|except) ", line[: head.start()]
        ):
            message = Message(head[1], [line[head.end() :].strip()[:MAX_MESSAGE]])
            current.ignored = current.ignored or bool(_LAUNCHER.search(line))
            if not is_warning(message.kind):
                current.messages.append(message)
            elif all(message.lines[0] != other.lines[0] for other in warnings.messages):
                warnings.messages.append(message)
        elif message and not chained:
            message.lines.append(line.strip()[:MAX_MESSAGE])
            message = message if len(message.lines) < MAX_LINES else None
    for failure in (Failure() if current.ignored else current, last, warnings):
        if failure.messages:
            return failure
    pasted = Message("", [COLOUR.sub("", line).strip()[:MAX_MESSAGE] for line in tail])
    return Failure(deque([pasted]))


def is_warning(kind: str) -> bool:
    return kind.lower().endswith("warning")


def _lines(log: TextIO) -> Iterator[str]:
    """An endless line, such as a progress bar's, comes in pieces."""
    return iter(lambda: log.readline(MAX_LINE), "")
