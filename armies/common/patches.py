"""What turns one JSON document into another. Patches are stored, so their form can't change."""

import json
from collections.abc import Iterable
from typing import Any

from rapidfuzz.distance import Levenshtein

# Each entry is [start, end, lines]: those lines take the place of the lines from start to end.
Patch = list[list[Any]]


def difference(source: Any, target: Any) -> Patch:
    old, new = _lines(source), _lines(target)
    # difflib can take seconds over a large force, most of whose lines are alike.
    return [
        [step.src_start, step.src_end, new[step.dest_start : step.dest_end]]
        for step in Levenshtein.opcodes(old, new)
        if step.tag != "equal"
    ]


def patched(document: Any, patches: Iterable[Patch]) -> Any:
    lines = _lines(document)
    for patch in patches:
        for start, end, replacement in reversed(patch):
            lines[start:end] = replacement
    return json.loads(",".join(lines))


def _lines(document: Any) -> list[str]:
    """One for each value. Keys are sorted, since PostgreSQL doesn't keep their order."""
    text = json.dumps(document, ensure_ascii=False, sort_keys=True, separators=("\n", ":"))
    return text.split("\n")
