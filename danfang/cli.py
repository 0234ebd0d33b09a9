"""The `danfang` command. Slow modules are imported by the commands that need them."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from danfang import DanfangError, cache, prose, terminal
from danfang.catalog import BUNDLED, KINDS, Book
from danfang.frameworks import FRAMEWORKS
from danfang.prose import LANGUAGES

MAX_RESULTS = 10
CHECKS_FAILED, NOTHING_TO_RUN = 1, 5  # pytest's exit statuses


def list_(book: Book, args: argparse.Namespace) -> None:
    """List the recipes."""
    topics = json.loads(
        cache.fetch(book.root, "list", lambda: json.dumps(book.contents()).encode())
    )
    if args.json:
        _print_json([recipe for topic in topics for recipe in topic["recipes"]])
    else:
        terminal.list_recipes(topics, args.lang)


def search(book: Book, args: argparse.Namespace) -> int:
    """Find recipes by an API, an error or a symptom, in English or Chinese."""
    from danfang.search.index import Index

    query = " ".join(args.query + args.script_args)
    results = Index(book).search(query, MAX_RESULTS, args.framework, args.kind)
    if args.json:
        _print_json(results)
    elif results:
        terminal.show_results(results, args.lang or ("zh" if prose.is_chinese(query) else "en"))
    else:
        terminal.progress("No recipe matches.")
    return 0


def why(book: Book, args: argparse.Namespace) -> int:
    """Read a log, and name the recipes that explain its error."""
    from danfang import logs, signatures
    from danfang.why import explain

    if args.file == "-" and sys.stdin.isatty():
        terminal.progress("Paste the error, then press Ctrl-D.")
    source = sys.stdin.fileno() if args.file == "-" else args.file
    with open(source, encoding="utf-8-sig", errors="replace") as log:
        failure = logs.read(log)
    answers = explain(failure, signatures.known(book))
    if args.json:
        _print_json(answers)
    else:
        terminal.show_answers(failure, answers, args.lang)
    return 0 if answers else 1


def _print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))


def show(book: Book, args: argparse.Namespace) -> None:
    """Print a recipe with its recorded output."""
    recipe = book.recipe(args.id)
    frameworks = [args.framework] if args.framework else recipe.frameworks
    if args.code:
        sys.stdout.write(recipe.script(frameworks[0]).program)
    else:
        terminal.show_recipe(recipe, frameworks, args.lang)


def run(book: Book, args: argparse.Namespace) -> int:
    """Run one script, as if it were pasted into a file."""
    import subprocess
    import tempfile

    from danfang import cpp, environments

    script = book.recipe(args.id).script(args.framework)
    found, missing = environments.find(book.root, args.python)
    if args.framework in missing:
        raise DanfangError(missing[args.framework])
    with tempfile.TemporaryDirectory(prefix="danfang-") as folder:
        if script.framework.compiled:
            if not cpp.cached_binary(script.program).exists():
                terminal.progress("Compiling; the binary is cached for next time")
            command = [str(cpp.build(script.program))]
        else:
            program = Path(folder, script.path.name)
            program.write_text(script.program, encoding="utf-8")
            command = [found[args.framework].python, str(program)]
        status = subprocess.call([*command, *args.script_args])
    return status if status >= 0 else 128 - status


def check(book: Book, args: argparse.Namespace, *options: str) -> int:
    """Run the recipes' checks in every installed framework."""
    import pytest

    folders = [book.recipe(id_).folder for id_ in args.ids] or [book.root / "recipes"]
    frameworks = args.framework or []
    markers = f"{args.device} and ({' or '.join(frameworks)})" if frameworks else args.device
    options += ("-c", str(book.root / "pyproject.toml"), "-m", markers, "--no-header")
    options += (*(f"--python={choice}" for choice in args.python),)
    options += (*(f"--require={framework}" for framework in frameworks),)
    options += ("--cold",) * args.cold + ("-p", "no:cacheprovider") * (book.root == BUNDLED)
    return int(pytest.main([*options, *map(str, folders)]))


def record(book: Book, args: argparse.Namespace) -> int:
    """Run the checks, and write what each script did to its record.json."""
    book.writable_root()
    if args.merge:
        return _merge(book, args)
    if args.export and (args.export.is_dir() or not args.export.absolute().parent.is_dir()):
        raise DanfangError(f"cannot write {args.export}; name a file in a folder that exists")
    status = check(book, args, "--write-records", *["--resume"] * args.resume)
    status = 0 if args.resume and status == NOTHING_TO_RUN else status
    if args.export and status in (0, CHECKS_FAILED):
        _export(book, args)
    return status


def _export(book: Book, args: argparse.Namespace) -> None:
    from danfang import environments, exchange

    found, _ = environments.find(book.root, args.python)
    keys = {(name, found[name].version, args.device) for name in args.framework or found}
    count = exchange.export(book.select(args.ids), keys, args.export)
    print(f"Exported {count} runs to {args.export}")


def _merge(book: Book, args: argparse.Namespace) -> int:
    from danfang import exchange

    if args.ids or args.framework or args.export:
        raise DanfangError("--merge takes the whole file; give no ID, framework or --export")
    taken, refused = exchange.merge(book, args.merge)
    print(f"Merged {taken} of {taken + len(refused)} runs from {args.merge}")
    if refused:
        raise DanfangError("\n  ".join(["refused these, which must be run again:", *refused]))
    return 0


def versions(book: Book, args: argparse.Namespace) -> int:
    """Count the recorded outcomes per version, and name the failures that no page explains."""
    from danfang.versions import cells

    found = [cell for recipe in book.recipes.values() for cell in cells(recipe)]
    terminal.show_versions(found)
    return int(any(cell.unexplained for cell in found))


def mutate(book: Book, args: argparse.Namespace) -> int:
    """Break the scripts, and count how often their own checks notice."""
    from danfang.mutation import report

    if min(args.per_script, args.jobs) < 1:
        raise DanfangError("--per-script and --jobs must be at least 1")
    sample = (book.select(args.ids), args.framework or list(FRAMEWORKS), args.seed, args.per_script)
    report.run(book, *sample, args.jobs)
    return int(not report.summarise(*sample))


def build(book: Book, args: argparse.Namespace) -> None:
    """Build the site, in both languages, into a folder."""
    from danfang.site.build import build_site

    build_site(book.root, args.dir)
    print(f"Built {len(book.ids)} recipes into {args.dir}")


def serve(book: Book, args: argparse.Namespace) -> None:
    """Serve the site, and rebuild it when a file changes."""
    from danfang.site.serve import serve_site

    serve_site(book.root, args.host, args.port)


def new(book: Book, args: argparse.Namespace) -> None:
    """Start a recipe, with checks that fail until it is written."""
    from danfang import scaffold

    for path in scaffold.create(book.writable_root(), args.id):
        print(os.path.relpath(path))
    print(f"Replace each TODO, then run `danfang record {args.id}`.")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="danfang",
        description="An executable cookbook for PyTorch, TensorFlow and Paddle.",
        epilog="Try: danfang show masks/fill -f paddle",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(action: Callable[..., int | None]) -> Callable[..., object]:
        name, text = action.__name__.rstrip("_"), action.__doc__
        subparser = commands.add_parser(name, help=text, description=text, allow_abbrev=False)
        subparser.set_defaults(action=action)
        if action is run:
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

    argument = command(list_)
    argument("--json", action="store_true", help="print id, kind, title and frameworks as JSON")
    argument("--lang", **language)

    argument = command(search)
    argument("query", nargs="*", metavar="QUERY", help="any text")
    argument("--json", action="store_true", help="print the results as JSON, best first")
    argument("-f", "--framework", **framework)
    argument("--kind", choices=KINDS)
    argument("--lang", choices=LANGUAGES, help="the language of the text; default: the query's")

    argument = command(why)
    argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    argument("--json", action="store_true", help="print the recipes as JSON, best first")
    argument("--lang", **language)

    argument = command(show)
    argument("id", **recipe_id)
    argument("-f", "--framework", **framework)
    argument("--lang", **language)
    argument("--code", action="store_true", help="print only the program (the first, without -f)")

    argument = command(run)
    argument("id", **recipe_id)
    argument("-f", "--framework", required=True, **framework)
    argument("--python", **python)

    for argument in (command(check), command(record)):
        argument("ids", nargs="*", metavar="ID", help="default: every recipe")
        argument("-f", "--framework", action="append", **framework)
        argument("--device", choices=("cpu", "gpu"), default="cpu", help="default: cpu")
        argument("--cold", action="store_true", help="run each script in a new interpreter")
        argument("--python", **python)
    argument("--resume", action="store_true", help="leave out scripts that are recorded as passed")
    argument("--export", type=Path, metavar="FILE", help="also write the results to this file")
    argument("--merge", type=Path, metavar="FILE", help="run nothing; take in an exported file")

    command(versions)

    argument = command(mutate)
    argument("ids", nargs="*", metavar="ID", help="default: every recipe")
    argument("-f", "--framework", action="append", **framework)
    argument("--seed", type=int, default=0, help="default: %(default)s")
    argument(
        "--per-script", type=int, default=1, metavar="N", help="mutants that count; default: 1"
    )
    argument("--jobs", type=int, default=1, metavar="N", help="workers; default: 1")

    argument = command(build)
    argument("dir", type=Path, metavar="DIR", help="new, empty, or made by an earlier build")

    argument = command(serve)
    argument("--host", default="127.0.0.1", help="default: %(default)s")
    argument("--port", type=int, default=8000, help="default: %(default)s; 0 picks a free one")

    argument = command(new)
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
    if unknown and getattr(args, "action", None) not in (run, search):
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
