"""The catalogue's own names in Rivoli's exports, which are taken whole before the grammar reads on.

A name may hold commas, brackets and figures: 'Sherman II, III, & V', '2 hull-mounted LMG'.
"""

import re

from ...engine.catalogue import UnitType
from ...engine.rulebook import Rulebook
from ...engine.vocabulary import UNLISTED
from ...roster import notation
from ..draft import DraftOption
from ..names.spelling import key_of
from .tokens import QUOTED

# The most commas in an option's name.
MAX_COMMAS = 3
AFTER_NAME = re.compile(r",| [(“«\[]| - |$")
ARMY = re.compile(r" \(([^()]{1,200})\)")
COUNTED = re.compile(r"(?:(\d[\d,\s]{0,8})[×x]\s)?(.*)", re.S)
# A unit with too few men may cost less than nothing, which the grammar has no price for.
BELOW_NOTHING = re.compile(r"^ - -\d+ pts")
SPACED_NUMBER = re.compile(rf"({QUOTED})|(?:(?<= - )-?|(?<=, ))\d{{1,3}}(?:\s\d{{3}})+(?=\s[a-z])")
PART = re.compile(rf"(?:{QUOTED}|(?!, | - -?\d).)*", re.S)


def with_plain_numbers(line: str) -> str:
    """'1 000 hommes - 12 500 pts' as '1000 hommes - 12500 pts'."""
    return SPACED_NUMBER.sub(lambda found: found[1] or "".join(found[0].split()), line)


def split_unit(rulebook: Rulebook, text: str) -> tuple[str, tuple[UnitType, ...], str]:
    """The longest name that the text opens with, its units, and the rest of the text."""
    ends = [found.start() for found in AFTER_NAME.finditer(text[: notation.MAX_NAME])]
    for end in reversed(ends):
        name, rest = text[:end], text[end:]
        if named := notation.units_named(rulebook, name):
            if army := ARMY.match(rest):
                armies = (army[1], *notation.english_names(rulebook, army[1]))
                if own := [each for each in named if rulebook.armies.get(each.army) in armies]:
                    return name, (own[0],), rest[army.end() :]
            return name, tuple(named), rest
    if ends and key_of(text[: ends[0]]) == f"{UNLISTED}unit":
        return text[: ends[0]], (), text[ends[0] :]
    return "", (), text


def with_english_emplacement(rulebook: Rulebook, text: str) -> str:
    """Its translation may hold what the grammar would take for a count or a unit."""
    name = COUNTED.fullmatch(text)[2].partition(" - ")[0]  # type: ignore[index]
    return text.replace(name, notation.emplacement_named(rulebook, name), 1)


def split_options(rulebook: Rulebook, text: str) -> tuple[list[DraftOption], str]:
    """Those that stand between commas by their own names, and the text without them."""
    parts, start = [], 0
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
            if slug := notation.option_named(rulebook, {}, name):
                options.append(DraftOption(name, int(re.sub(r"\D", "", count or "1")), slug))
                break
        else:
            kept.append(parts[0])
        del parts[:size]
    return options, ", ".join(kept) + BELOW_NOTHING.sub("", text[end:])
