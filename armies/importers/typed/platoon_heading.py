"""A platoon's heading, as a player types it."""

import re
from typing import Any

from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ...engine.translation import gettext as _
from ..names import headings
from ..names.spelling import key_of, word_set, words_of
from .tokens import TokenKind, tokenize

PLATOON = word_set("platoon zug peloton kompanie company")


def platoon_heading(rulebook: Rulebook, text: str) -> dict[str, Any] | None:
    """What a line such as '2nd platoon: Sicherung Zug - 400pts' says, if it is a platoon's."""
    line = tokenize(text)
    indexes = range(len(line.tokens))
    head: dict[str, Any] = {"file_price": max(line.prices, default=None)}
    if not indexes or any(token.kind is TokenKind.MEN for token in line.tokens):
        return None
    whole = line.text_between(0, indexes[-1]).strip()
    says_platoon = not PLATOON.isdisjoint(words_of(whole))
    parts = [(whole, "")] + [
        (line.tokens[index].text, " ".join(line.tokens[i].text for i in indexes if i != index))
        for index in indexes[:4]
    ]
    for part, rest in parts:
        # 'Sicherung Zug 2' is one of several.
        for words in (part, re.sub(r"^\d(?:st|nd|rd|th|\.)? | #?\d$", "", part)):
            selector = headings.selector_named(rulebook, words)
            if selector and (says_platoon or _names_in_full(words, selector, rest)):
                name = " ".join(line.names) or ("" if _is_label(rest) else rest)
                return head | {"selector": selector.slug, "name": name}
    if not says_platoon or len(whole.split()) > 6:
        return None
    head["name"] = " ".join(line.names) or ("" if _is_label(whole) else whole)
    if selector := headings.selector_hinted(rulebook, whole):
        text = printable(whole)
        remark = _("“{text}” was taken to mean the {selector}.", text=text, selector=selector.noun)
        head |= {"selector": selector.slug, "remarks": (remark,)}
    return head


def _names_in_full(words: str, selector: Selector, rest: str) -> bool:
    """'Sicherung' alone is a squad, and so is 'Partisans, LMG'."""
    names = (selector.name, selector.slug, *selector.aliases)
    full = key_of(words) in map(key_of, names) and (not rest or len(words.split()) > 1)
    return full or bool(rest and _is_label(rest))


def _is_label(text: str) -> bool:
    return set(words_of(text)) <= headings.SELECTOR_FILLER
