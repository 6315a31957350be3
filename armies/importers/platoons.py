"""A platoon's heading, as a player types it."""

import re
from typing import Any

from ..engine.document.errors import printable
from ..engine.rulebook import Rulebook
from ..engine.rules import Selector
from . import headings
from .pieces import Sort, cut
from .spelling import key_of, words_of


def platoon_heading(rulebook: Rulebook, text: str) -> dict[str, Any] | None:
    """What a line such as '2nd platoon: Sicherung Zug - 400pts' says, if it is a platoon's."""
    line = cut(text)
    pieces = range(len(line.pieces))
    head: dict[str, Any] = {"file_price": max(line.prices, default=None)}
    if not pieces or any(piece.sort is Sort.MEN for piece in line.pieces):
        return None
    whole = line.run(0, pieces[-1]).strip()
    parts = [(whole, "")] + [
        (line.pieces[index].text, " ".join(line.pieces[i].text for i in pieces if i != index))
        for index in pieces[:4]
    ]
    for said, rest in parts:
        # 'Sicherung Zug 2' is one of several.
        for words in (said, re.sub(r"^\d(?:st|nd|rd|th|\.)? | #?\d$", "", said)):
            selector = headings.selector_named(rulebook, words)
            if selector and (headings.is_platoon(whole) or _spelt_out(words, selector, rest)):
                name = " ".join(line.names) or ("" if _is_label(rest) else rest)
                return head | {"selector": selector.slug, "name": name}
    if not headings.is_platoon(whole) or len(whole.split()) > 6:
        return None
    head["name"] = " ".join(line.names) or ("" if _is_label(whole) else whole)
    if selector := headings.selector_hinted(rulebook, whole):
        remark = f"“{printable(whole)}” was taken to mean the {selector.noun}."
        head |= {"selector": selector.slug, "remarks": (remark,)}
    return head


def _spelt_out(words: str, selector: Selector, rest: str) -> bool:
    """'Sicherung' alone is a squad, and so is 'Partisans, LMG'."""
    names = (selector.name, selector.slug, *selector.aliases)
    full = key_of(words) in map(key_of, names)
    if rest and _is_label(rest):
        return True
    return full and (not rest or len(words.split()) > 1)


def _is_label(text: str) -> bool:
    return set(words_of(text)) <= headings.SELECTOR_FILLER
