"""Tells a list's title, a platoon's heading and chatter from a unit that the catalogue lacks."""

import re
from typing import Any

from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ...engine.translation import gettext as _
from ...engine.words import folded
from ..names import headings
from ..names.spelling import key_of, word_set, words_of
from . import facts
from .tokens import TokenKind, tokenize
from .unit_parser import UnitParser

PLATOON = word_set("platoon zug peloton kompanie company")
CHATTER = re.compile(
    r"^\W*(?:exported|created|generated|date|source|https?|hi|hello|hey|ok|okay|edit|salut|hallo"
    r"|bonjour)\b|\b(?:thanks?|thx|cheers|merci|danke|thoughts|please|lol|that'?s"
    r"|i(?:'m|'ve|'ll| think| have| am| guess| know))\b",
    re.IGNORECASE,
)
TITLE_WORDS = re.compile(
    r"\b(?:\w*(?:kampfgruppe|groupement|division|regiment|bataillon|abteilung|liste)|kg|db|list"
    r"|(?:battle ?)?group|(?:task ?)?forces?|army|armee|roster|garrison|garnison|battalion|brigade"
    r"|compagnie|column|colonne|detachment|defen[cs]e|defenders|liberation|uprising|cell|band"
    r"|paris|1944|tournament|v\d)\b|^(?:the|my|our|les?|la|ma|mes|die|der|das|meine?) |\w['’]s "
)
UNIT_WORDS = re.compile(
    r"\b(?:squad|section|team|gun|tank|car|truck|officer|\d+ ?mm|mk|ausf|[ivx]{2,4})\b"
)
EMPHASIS = re.compile(r'[#=~"“«„]|\+\+|\*\*|__|\[(?:b|u|size|center)\b', re.IGNORECASE)


def is_chatter(text: str) -> bool:
    words = len(text.split())
    sentence = text.endswith(("?", "!")) or words > 9 or (words > 3 and text.endswith((".", ":")))
    return sentence or bool(CHATTER.search(text))


def stands_apart(following: list[str]) -> bool:
    """Whether the lines after one set it off: a rule, the terms, a heading, or the only gap."""
    below = following[0].strip() if following else ""
    if not below:
        rest = "\n".join(line.strip() for line in following).strip()
        return "\n\n" not in rest or bool(re.search(r".\n.", rest))
    terms = facts.label_of(below.partition(":")[0]) or re.match(r"\d+[05]0 ?(?:p|$)", below)
    return bool(terms) or headings.is_category(below) or not re.search(r"[^\W_]", below)


def is_title(rulebook: Rulebook, line: UnitParser, text: str, set_apart: bool) -> bool:
    """In doubt it is a unit, which the player will see among the others, and can remove."""
    source, price, plain = line.unit.source, line.unit.file_price, folded(text)
    if line.found or line.has_figures or is_chatter(source):
        return False
    dearest = max(max(unit_type.cost.values()) for unit_type in rulebook.unit_types.values())
    if price is not None and price > dearest:
        return True
    if UNIT_WORDS.search(plain) or (price is not None and not facts.is_game_size(price)):
        return False
    if TITLE_WORDS.search(plain) or EMPHASIS.match(source):
        return True
    if any(
        headings.scenario_named(rulebook, token.text) or headings.side_named(rulebook, token.text)
        for token in line.tokenized.tokens
    ):
        return True
    capitals = sum(word[0].isupper() for word in text.split())
    return (set_apart or price is not None or capitals > 2) and not line.names.nearest(text)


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
