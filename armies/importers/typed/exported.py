"""The catalogue's own names in Rivoli's exports, which are taken whole before the grammar reads on.

A name may hold commas, brackets and figures: 'Sherman II, III, & V', '2 hull-mounted LMG'.
"""

import re

from ...engine.catalogue import UnitType
from ...engine.rulebook import Rulebook
from ...roster import notation
from ..draft import DraftOption
from ..names.scopes import as_scope
from .tokens import QUOTED

MAX_NAME = 200
# The most commas in an option's name.
MAX_COMMAS = 3
AFTER_NAME = re.compile(r",| [(“\[]| - |$")
COUNTED = re.compile(r"(?:([\d,]{1,9})× )?(.*)", re.S)
# A unit with too few men may cost less than nothing, which the grammar has no price for.
BELOW_NOTHING = re.compile(r"^ - -\d+ pts")
PART = re.compile(rf"(?:{QUOTED}|(?!, | - -?\d).)*", re.S)


def split_unit(rulebook: Rulebook, text: str) -> tuple[str, tuple[UnitType, ...], str]:
    """The longest name that the text opens with, its units, and the rest of the text."""
    whole = as_scope(rulebook).whole
    by_name = notation.units_by_name(whole)
    for end in reversed([found.start() for found in AFTER_NAME.finditer(text[:MAX_NAME])]):
        name, rest = text[:end], text[end:]
        if named := [each for each in by_name.get(name.casefold(), ()) if each.name == name]:
            for each in named:
                if rest.startswith(army := f" ({whole.armies.get(each.army)})"):
                    return name, (each,), rest.removeprefix(army)
            return name, tuple(named), rest
    return "", (), text


def split_options(rulebook: Rulebook, text: str) -> tuple[list[DraftOption], str]:
    """Those that stand between commas by their own names, and the text without them."""
    known, parts, start = notation.options_by_name(as_scope(rulebook).whole), [], 0
    while True:
        end = PART.match(text, start).end()  # type: ignore[union-attr]
        parts.append(text[start:end])
        if not text.startswith(", ", end):
            break
        start = end + 2
    options, kept = [], []
    while parts:
        for size in range(min(MAX_COMMAS + 1, len(parts)), 0, -1):
            count, name = COUNTED.fullmatch(", ".join(parts[:size])).groups()  # type: ignore[union-attr]
            if name in known:
                options.append(
                    DraftOption(name, int((count or "1").replace(",", "") or 1), known[name])
                )
                break
        else:
            kept.append(parts[0])
        del parts[:size]
    return options, ", ".join(kept) + BELOW_NOTHING.sub("", text[end:])
