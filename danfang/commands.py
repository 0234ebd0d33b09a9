"""What each subcommand does. Slow modules are imported by the commands that need them."""

import argparse
import json
import os
import sys
from pathlib import Path

from danfang import DanfangError, cache, prose, terminal
from danfang.catalog import BUNDLED, Book
from danfang.frameworks import FRAMEWORKS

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
