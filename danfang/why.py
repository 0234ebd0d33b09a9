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
from danfang.catalog import Book, Recipe
from danfang.frameworks import FRAMEWORKS
from danfang.script import Script

MIN_SHARE = 0.8
# So many of a long template's words in a row identify it, though the reader pasted only a part.
TELLING_RUN = 7
# The words that a reader's list of keys or arguments may add inside a message.
MAX_NAMES = 300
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
# Any program may raise these. If there is a traceback, it must pass through the framework.
_COMMONPLACE = re.compile(
    r"^(EOF|OS)Error|^BadZipFile|not supported between|unsupported operand|: __init__"
    "|'(NoneType|tuple|list|str|int|float|dict)' object|setting an array element|scalar variable"
)
# These say so little that they count only where the framework itself raised them.
_ANONYMOUS = re.compile(r"^(FileNotFound|IsADirectory|Name)Error|(list|tuple) index out of range")

Signature = dict[str, Any]


def known(book: Book) -> list[Signature]:
    return list(json.loads(cache.fetch(book.root, "errors", lambda: _signatures(book))))


def explain(failure: logs.Failure, signatures: list[Signature]) -> list[dict[str, Any]]:
    """The recipes that explain a failure, best first."""
    fits = []
    for message in failure.messages:
        warning, words = logs.is_warning(message.kind), _tokens(message.text)
        present = set(words)
        for signature in signatures:
            if message.kind and warning != logs.is_warning(signature["kind"]):
                continue
            if score := _fit(signature, message.kind, words, present, failure):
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
    signature: Signature, kind: str, words: list[str], present: set[str], failure: logs.Failure
) -> float:
    """Zero, or a score that grows with the share and the amount of the message that recurs."""
    template, weights = signature["template"], signature["weights"]
    total = sum(weights)
    shared = [weight for word, weight in zip(template, weights, strict=True) if word in present]
    if not total or (sum(shared) < MIN_SHARE * total and len(shared) < TELLING_RUN):
        return 0
    if signature["anonymous"] and signature["module"] != failure.raised_in:
        return 0
    if (
        signature["commonplace"]
        and failure.has_frames
        and signature["module"] not in failure.modules
    ):
        return 0
    wanted = set(template)
    places = [place for place, word in enumerate(words) if word in wanted]
    matcher = SequenceMatcher(None, template, [words[place] for place in places], autojunk=False)
    blocks = matcher.get_matching_blocks()[:-1]
    found = sum(block.size for block in blocks)
    matched = sum(sum(weights[block.a : block.a + block.size]) for block in blocks)
    share = matched / total
    span = places[blocks[-1].b + blocks[-1].size - 1] - places[blocks[0].b] + 1
    if signature["exact"] or len(template) < 5:
        if share < 0.999 or span > signature["length"] + 2:
            return 0
        if not signature["exact"] and kind not in ("", signature["kind"]):
            return 0
    elif span > 3 * signature["length"] + MAX_NAMES:  # the words are scattered over other text
        return 0
    elif share < MIN_SHARE:
        # The reader's text is an excerpt of this message, or they part after its opening sentence.
        excerpt = found >= 0.75 * len(words)
        opening = blocks[0].a == 0 and blocks[0].size >= max(signature["opening"], TELLING_RUN)
        if not (opening or (excerpt and found >= TELLING_RUN - 2)):
            return 0
    names = signature["names"]
    return float(
        share
        + 0.15 * math.log(matched)
        + 0.2 * len(present.intersection(names)) / (len(names) + 1)
        + 0.2 * (signature["module"] in failure.modules)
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
    signatures += [s for recipe in book.recipes.values() for s in _gpu_signatures(recipe)]
    return json.dumps(signatures).encode()


def _gpu_signatures(recipe: Recipe) -> Iterator[Signature]:
    """Until a GPU run is recorded, its errors are known by a phrase each."""
    for entry in recipe.gpu_errors:
        for phrase in entry["errors"]:
            error = errors.Provoked(recipe, entry["script"], "", phrase, [], entry["fix"], phrase)
            signature, words = _signature(error), _tokens(phrase)
            signature["answer"]["error"] = None
            yield signature | {"template": words, "weights": [4] * len(words), "exact": True}


def _signature(error: errors.Provoked) -> Signature:
    exact = bool(_PYTHON.search(error.message)) and len(_essential(error.message).split()) < 14
    own = set(_own_names(error.recipe.scripts[error.framework]))
    message = _essential(error.message) if exact else error.message

    def template(text: str) -> list[str]:
        return _tokens(text) if exact else list(_template(text, own, _tokens(error.key)))

    return {
        "kind": error.kind,
        "template": template(message),
        "opening": len(template(re.split(r"\. ", message)[0])),
        "length": len(_tokens(error.message)),
        "names": sorted(set(_tokens(error.message)) - set(template(message))),
        "exact": exact,
        "commonplace": bool(_COMMONPLACE.search(error.line)),
        "anonymous": bool(_ANONYMOUS.search(error.line)),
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


def _template(message: str, own: set[str], key: list[str]) -> Iterator[str]:
    """The words that any reader's message would have. Those that FIXES quotes are among them."""
    message = message.strip("'\"") if message[0] == message[-1] else message  # a KeyError's quotes
    slots = [slot.span() for slot in _SLOT.finditer(message)]
    for match in _TOKEN.finditer(message):
        token = match[0].lower()
        varies = (
            any(start <= match.start() < end for start, end in slots)
            or match[0] in own
            or re.search(r"\d|/|[a-z][A-Z]|\.(weight|bias)$", match[0])
            or _DTYPE.fullmatch(token)
        )
        if token in key or not varies:
            yield token


def _own_names(script: Script) -> Iterator[str]:
    """The names that a script gives its layers and variables, where a message may quote them."""
    for node in ast.walk(script.tree):
        match node:
            case ast.keyword(arg="name", value=ast.Constant(str(name))) | ast.ClassDef(name=name):
                yield name
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
