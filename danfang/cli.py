"""The `danfang` command: its arguments, and how it ends."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from danfang import DanfangError, commands, terminal
from danfang.catalog import KINDS, Book
from danfang.frameworks import FRAMEWORKS
from danfang.prose import LANGUAGES


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="danfang",
        description="An executable cookbook for PyTorch, TensorFlow and Paddle.",
        epilog="Try: danfang show masks/fill -f paddle",
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(action: Callable[..., int | None]) -> Callable[..., object]:
        name, text = action.__name__.rstrip("_"), action.__doc__
        subparser = subparsers.add_parser(name, help=text, description=text, allow_abbrev=False)
        subparser.set_defaults(action=action)
        if action is commands.run:
            subparser.epilog = "Other arguments, and all that follow --, go to the script."
        return subparser.add_argument

    recipe_id = {"metavar": "ID", "help": "such as masks/fill"}
    language = {"choices": LANGUAGES, "default": "en", "help": "the language of the text"}
    framework = {"choices": FRAMEWORKS, "metavar": "FRAMEWORK", "help": ", ".join(FRAMEWORKS)}
    python = {
        "action": "append",
        "default": [],
        "metavar": "FRAMEWORK=PATH",
        "help": "run that framework's scripts in this interpreter",
    }

    argument = command(commands.list_)
    argument("--json", action="store_true", help="print id, kind, title and frameworks as JSON")
    argument("--lang", **language)

    argument = command(commands.search)
    argument("query", nargs="*", metavar="QUERY", help="any text")
    argument("--json", action="store_true", help="print the results as JSON, best first")
    argument("-f", "--framework", **framework)
    argument("--kind", choices=KINDS)
    argument("--lang", choices=LANGUAGES, help="the language of the text; default: the query's")

    argument = command(commands.why)
    argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    argument("--json", action="store_true", help="print the recipes as JSON, best first")
    argument("--lang", **language)

    argument = command(commands.show)
    argument("id", **recipe_id)
    argument("-f", "--framework", **framework)
    argument("--lang", **language)
    argument("--code", action="store_true", help="print only the program (the first, without -f)")

    argument = command(commands.run)
    argument("id", **recipe_id)
    argument("-f", "--framework", required=True, **framework)
    argument("--python", **python)

    for argument in (command(commands.check), command(commands.record)):
        argument("ids", nargs="*", metavar="ID", help="default: every recipe")
        argument("-f", "--framework", action="append", **framework)
        argument("--device", choices=("cpu", "gpu"), default="cpu", help="default: cpu")
        argument("--cold", action="store_true", help="run each script in a new interpreter")
        argument("--python", **python)
    argument("--resume", action="store_true", help="leave out scripts that are recorded as passed")
    argument("--export", type=Path, metavar="FILE", help="also write the results to this file")
    argument("--merge", type=Path, metavar="FILE", help="run nothing; take in an exported file")

    command(commands.versions)

    argument = command(commands.mutate)
    argument("ids", nargs="*", metavar="ID", help="default: every recipe")
    argument("-f", "--framework", action="append", **framework)
    argument("--seed", type=int, default=0, help="default: %(default)s")
    argument(
        "--per-script", type=int, default=1, metavar="N", help="mutants that count; default: 1"
    )
    argument("--jobs", type=int, default=1, metavar="N", help="workers; default: 1")

    argument = command(commands.build)
    argument("dir", type=Path, metavar="DIR", help="new, empty, or made by an earlier build")

    argument = command(commands.serve)
    argument("--host", default="127.0.0.1", help="default: %(default)s")
    argument("--port", type=int, default=8000, help="default: %(default)s; 0 picks a free one")

    argument = command(commands.new)
    argument("id", metavar="ID", help="topic/name")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    end = argv.index("--") if argv[:1] in (["run"], ["search"]) and "--" in argv else len(argv)
    if argv[:1] == ["search"]:  # a word such as -inf or -fPIC is not an option
        argv = [f" {word}" if re.match(r"-[^-].", word) else word for word in argv]
    parser = make_parser()
    args, unknown = parser.parse_known_args(argv[:end])
    args.script_args = unknown + argv[end + 1 :]
    if unknown and getattr(args, "action", None) not in (commands.run, commands.search):
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if "action" not in args:
        parser.print_help()
        return 0
    try:
        status: int = args.action(Book.find(), args) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as in `danfang list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (DanfangError, OSError) as error:
        print(terminal.paint("danfang:", terminal.RED, sys.stderr), error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
