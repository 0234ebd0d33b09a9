"""Matches the errors of a reader's log with those that the recipes provoke.

A recorded message is part template, part the script's own names and sizes. It fits when nearly all
the template's words, weighed by rarity, recur in order. Its names only break ties.
"""

import ast
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from danfang import cache, errors, logs
from danfang.catalog import Book
from danfang.frameworks import FRAMEWORKS
from danfang.script import Script

MIN_SHARE = 0.8
# So many of a long template's words in a row identify it, though the reader pasted only a part.
TELLING_RUN = 7
MAX_ANSWERS = 3

_TOKEN = re.compile(r"\w+(?:(?:[./]|::)\w+)*")
_SLOT = re.compile(
    r"""(?<!\w)'[^']*'|"[^"]*"|\[[^\]]*\]|\{[^}]*\}|<[^<>]*>|\w+=\S+|^\(\w+\)|\(at \S+\)"""
)
_DTYPE = re.compile(r"(?:[\w:]+[.:])?(b?float|double|half|long|u?int|byte|char|short|bool)\d*")
# Python's own templates are the same for any fault. Here the names are what identifies it.
_PYTHON = re.compile(
    "has no attribute|No module named|cannot import name|unexpected keyword argument"
    "|is not defined|not supported between|unsupported operand|positional argument"
    "|multiple values for|object (?:is not|does not support|cannot be|of type)"
)
# Any program may raise these, so the traceback must pass through the recipe's framework.
_COMMONPLACE = re.compile(
    r"^(EOF|FileNotFound|IsADirectory|OS|Key|Memory|Name|ZeroDivision)Error|^BadZipFile"
    "|not supported between|unsupported operand|'(NoneType|tuple|list|str|int|float|dict)'"
    "|__init__.. (missing|got|takes)|setting an array element"
)

Signature = dict[str, Any]


def explain(book: Book, failure: logs.Failure) -> list[dict[str, Any]]:
    """The recipes that explain a failure, best first."""
    signatures = json.loads(cache.fetch(book.root, "errors", lambda: _signatures(book)))
    fits = []
    for message in failure.messages:
        # A warning is one line; what follows it is the rest of the log.
        warning = logs.is_warning(message.kind)
        words = _tokens(message.lines[0] if warning else message.text)
        present = set(words)
        for signature in signatures:
            if message.kind and warning != logs.is_warning(signature["kind"]):
                continue
            if score := _fit(signature, message.kind, words, present, failure.modules):
                fits.append((score, signature))
    if any(signature["has_fix"] for _, signature in fits):
        fits = [fit for fit in fits if fit[1]["has_fix"]]
    fits.sort(key=lambda fit: -fit[0])
    answers: dict[str, dict[str, Any]] = {}
    for score, signature in fits:
        if score >= 0.75 * fits[0][0]:
            answers.setdefault(signature["answer"]["id"], signature["answer"])
    return list(answers.values())[:MAX_ANSWERS]


def _fit(
    signature: Signature, kind: str, words: list[str], present: set[str], modules: set[str] | None
) -> float:
    """Zero, or a score that grows with the share and the amount of the message that recurs."""
    template, weights = signature["template"], signature["weights"]
    total = sum(weights)
    shared = [weight for word, weight in zip(template, weights, strict=True) if word in present]
    if not total or (sum(shared) < MIN_SHARE * total and len(shared) < TELLING_RUN):
        return 0
    if modules is not None and signature["commonplace"] and signature["module"] not in modules:
        return 0
    wanted = set(template)
    places = [place for place, word in enumerate(words) if word in wanted]
    matcher = SequenceMatcher(None, template, [words[place] for place in places], autojunk=False)
    blocks = matcher.get_matching_blocks()[:-1]
    matched = sum(sum(weights[block.a : block.a + block.size]) for block in blocks)
    share = matched / total
    span = places[blocks[-1].b + blocks[-1].size - 1] - places[blocks[0].b] + 1
    if signature["exact"] or len(template) < 5:
        if share < 0.999 or span > signature["length"] + 2:
            return 0
        if not signature["exact"] and kind not in ("", signature["kind"]):
            return 0
    elif share < MIN_SHARE:
        # The reader's text is an excerpt of this message, or they part after its opening sentence.
        excerpt = sum(block.size for block in blocks) >= 0.75 * len(words)
        opening = blocks[0].a == 0 and blocks[0].size >= max(signature["opening"], TELLING_RUN)
        if not (opening or (excerpt and max(block.size for block in blocks) >= TELLING_RUN - 2)):
            return 0
    names = signature["names"]
    return float(
        share
        + 0.15 * math.log(matched)
        + 0.2 * len(present.intersection(names)) / (len(names) + 1)
        + 0.2 * (signature["module"] in (modules or ()))
        + 0.05 * (kind == signature["kind"])
        + 0.05 * signature["pitfall"]
    )


def _tokens(text: str) -> list[str]:
    return [token.lower() for token in _TOKEN.findall(text) if not token[0].isdigit()]


def _signatures(book: Book) -> bytes:
    signatures = [
        _signature(e) for recipe in book.recipes.values() for e in errors.provoked(recipe)
    ]
    templates = {tuple(signature["template"]) for signature in signatures}
    counts = Counter(word for template in templates for word in set(template))
    for signature in signatures:
        rarities = (math.log(1 + len(templates) / counts[word]) for word in signature["template"])
        signature["weights"] = [round(min(rarity, 4), 2) + 0.5 for rarity in rarities]
    return json.dumps(signatures).encode()


def _signature(error: errors.Provoked) -> Signature:
    exact = bool(_PYTHON.search(error.message))
    own = set(_own_names(error.recipe.scripts[error.framework]))
    message = _essential(error.message) if exact else error.message

    def template(text: str) -> list[str]:
        return _tokens(text) if exact else list(_template(text, own))

    return {
        "kind": error.kind,
        "template": template(message),
        "opening": len(template(re.split(r"\. ", message)[0])),
        "length": len(_tokens(error.message)),
        "names": sorted(set(_tokens(error.message)) - set(template(message))),
        "exact": exact,
        "commonplace": bool(_COMMONPLACE.search(error.line)),
        "module": FRAMEWORKS[error.framework].module,
        "pitfall": error.recipe.kind == "pitfall",
        "has_fix": error.fix is not None,
        "answer": {
            "id": error.recipe.id,
            "title": error.recipe.title,
            "fix": errors.one_line(error.advice),
            "framework": error.framework,
            "error": error.line,
        },
    }


def _essential(message: str) -> str:
    """One of Python's own messages, without the parts that differ between two readers."""
    message = re.sub(r" \((/|<|unknown).*|\. Did you mean.*", "", message)
    # A long attribute's name says enough, whichever kind of model or optimizer lacks it.
    return re.sub(r"^'(?!NoneType)\w+' (object has no attribute '[a-z]+_\w+')", r"\1", message)


def _template(message: str, own: set[str]) -> Iterator[str]:
    for token in _TOKEN.findall(_SLOT.sub(" ", message)):
        is_name = token in own or re.search(r"\d|/|[a-z][A-Z]|\.(weight|bias)", token)
        if not (is_name or _DTYPE.fullmatch(token.lower())):
            yield token.lower()


def _own_names(script: Script) -> Iterator[str]:
    """The names that a script gives its layers and variables, where a message may quote them."""
    for node in ast.walk(script.tree):
        match node:
            case ast.keyword(arg="name", value=ast.Constant(str(name))) | ast.ClassDef(name=name):
                yield name
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
