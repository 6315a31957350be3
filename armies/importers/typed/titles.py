"""Tells a list's title, and its writer's chatter, from a unit that the catalogue lacks."""

import re

from ...engine.rulebook import Rulebook
from ...engine.words import folded
from ..names import headings
from . import facts
from .unit_parser import UnitParser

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
    if price is not None and not facts.is_game_size(price):
        return False
    if UNIT_WORDS.search(plain):
        return False
    if TITLE_WORDS.search(plain) or any(
        headings.scenario_named(rulebook, token.text) or headings.side_named(rulebook, token.text)
        for token in line.tokenized.tokens
    ):
        return True
    if EMPHASIS.match(source):
        return True
    capitals = sum(word[0].isupper() for word in text.split())
    return (set_apart or price is not None or capitals > 2) and not line.names.nearest(text)
