"""Finds the unit's name among the tokens of a typed line, and how many of it there are."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ...engine.catalogue import Option
from ..names import headings
from ..names.options import OptionNames
from ..names.units import Candidates, UnitNames
from .tokens import NUMBERS, Token, TokenizedLine, TokenKind, number

MAX_NAME_TOKENS = 6
COUNT_BEFORE = re.compile(
    rf"(?:(\d{{1,9}}) ?[x×*] ?|[x×] ?(\d{{1,9}}) |(1?\d|{'|'.join(NUMBERS)}) (?!mm|cm|ton|1/2)"
    r"|(?:an?|the|their|its) )",
    re.IGNORECASE,
)
COUNT_AFTER = re.compile(r"(?:^| )[x×*] ?(\d{1,9})$|^(\d{1,9}) ?[x×]$", re.IGNORECASE)


@dataclass(slots=True)
class WrittenName:
    """`used` are the tokens that make up the name; `tail` is what followed it in the last."""

    name: str = ""
    found: Candidates = field(default_factory=Candidates)
    used: tuple[int, ...] = ()
    count: int | None = None
    tail: str = ""
    label: str = ""


def split_count(text: str) -> tuple[int | None, str]:
    """'2x LMG', 'two LMGs' and 'LMG x2' give 2 and the rest."""
    if found := COUNT_AFTER.search(text):
        return number(found[0]), text[: found.start()].strip()
    if (found := COUNT_BEFORE.match(text)) and text[found.end() :].strip():
        return number(found[0]) if found.lastindex else None, text[found.end() :].strip()
    return None, text


def find_unit_name(names: UnitNames, options: OptionNames, line: TokenizedLine) -> WrittenName:
    texts = [index for index, token in enumerate(line.tokens) if token.kind is TokenKind.TEXT]
    if not texts:
        return WrittenName()
    written = _name_at(names, options, line, texts[0])
    after = line.tokens[texts[1]] if len(texts) > 1 else None
    if after and len(written.used) == 1 and "in" not in after.separators:
        second = _name_at(names, options, line, texts[1])
        under_a_heading = ":" in after.separators and headings.is_category(written.name)
        if under_a_heading or (second.found and _is_label_for(written, second, after)):
            second.used = (texts[0], *second.used)
            second.count = second.count or written.count
            same = written.found.slugs & second.found.slugs
            second.label = "" if same or _is_generic(written.name) else written.name
            return second
    return written


def _is_label_for(first: WrittenName, second: WrittenName, after: Token) -> bool:
    """'HQ: 2nd Lt', 'Mortar (heavy mortar)', '2x, Heer squad' or 'Bertha - Char B1'."""
    if first.found.is_exact:
        return second.found.slugs < first.found.slugs
    if second.name.isdecimal() and ":" not in after.separators and not _is_generic(first.name):
        # In 'Firefly - 222' the number is a price.
        return False
    if first.found and ":" not in after.separators:
        return second.found.is_exact and bool(first.found.slugs & second.found.slugs)
    return _is_generic(first.name) or not after.separators.isdisjoint(":-")


def _is_generic(text: str) -> bool:
    vague = re.fullmatch(r"\d*|(?:anti.?tank|at)(?: team| gun)?", text, re.IGNORECASE)
    return bool(vague) or headings.is_category(text)


def _name_at(
    names: UnitNames, options: OptionNames, line: TokenizedLine, first: int
) -> WrittenName:
    """The whole of a name may hold commas, brackets and qualities: the longest wins."""
    tokens = line.tokens
    starts = [first]
    if first and tokens[first - 1].kind is TokenKind.QUALITY and not tokens[first].separators:
        starts.insert(0, first - 1)
    for last in reversed(range(first, min(first + MAX_NAME_TOKENS, len(tokens)))):
        for start in starts:
            text = line.text_between(start, last).strip()
            for count, name in ((None, text), split_count(text)):
                if found := names.by_name(name):
                    return WrittenName(name, found, tuple(range(start, last + 1)), count)

    used = tuple(_unbroken(tokens, first))
    count, name = split_count(" ".join(tokens[index].text for index in used))
    after = used[-1] + 1
    token = tokens[after] if after < len(tokens) else None
    if token and token.kind is TokenKind.TEXT and "in" not in token.separators:
        # 'Mortar (medium)', and the (t) of a Panzer 38(t).
        longer, glued = f"{name} ({token.text})", re.compile(r"(?<=\S\()[a-z]\)")
        if (found := names.exactly(longer)) or glued.match(line.text, token.start):
            name = longer if found else longer.replace(" (", "(")
            return WrittenName(name, found, (*used, after), count)
    if found := names.exactly(name):
        return WrittenName(name, found, used, count)
    for head, tail in _splits(name):
        if _is_detail(options, found := names.exactly(head), tail):
            return WrittenName(head, found, used, count, tail)
    if not (found := names.find(name)):
        for head, tail in _splits(name):
            if _is_detail(options, likely := names.find(head), tail):
                return WrittenName(head, likely, used, count, tail)
            if likely and likely.unit_types[0].kind == "officer" and tail.istitle():
                # 'Oberleutnant Weber'.
                return WrittenName(head, likely, used, count, label=name)
    return WrittenName(name, found, used, count)


def _unbroken(tokens: list[Token], first: int) -> Iterator[int]:
    """'Heer vet squad' and '2x vet Heer squad' are names with a quality inside."""
    yield first
    inside = tokens[first + 1 : first + 3]
    kinds = [token.kind for token in inside if not token.separators]
    if kinds == [TokenKind.QUALITY, TokenKind.TEXT]:
        only_a_count = COUNT_BEFORE.fullmatch(f"{tokens[first].text} ")
        if only_a_count or re.match("inf|squad|gren", inside[1].text, re.IGNORECASE):
            yield first + 2


def _splits(text: str) -> Iterator[tuple[str, str]]:
    words = text.split()
    for length in reversed(range(1, min(len(words), MAX_NAME_TOKENS))):
        yield " ".join(words[:length]), " ".join(words[length:])


def _is_detail(options: OptionNames, found: Candidates, tail: str) -> bool:
    """'Jeep HMG' is a Jeep, and so is 'Jeep 21'; but a Sherman Firefly is no Sherman."""
    if not found:
        return False
    if re.fullmatch(r"\d{1,4}", tail):
        cheapest = min(min(unit_type.cost.values()) for unit_type in found.unit_types)
        squad = any(unit_type.kind == "squad" for unit_type in found.unit_types)
        return squad or (int(tail) >= cheapest and not found.unit_types[0].name[-1].isdigit())
    return bool(split_options(options, tail, found.options))


def split_options(options: OptionNames, text: str, offered: Mapping[str, Option]) -> list[str]:
    """'LMG NCO SMG 2 fausts' is three options. Empty unless every word is in one."""
    words, parts = text.split(), list[str]()
    while 0 < len(words) <= 12:
        for length in reversed(range(1, min(len(words), 5) + 1)):
            _, name = split_count(part := " ".join(words[:length]))
            price = parts and len(words) == 1 and part.isdecimal()
            if price or options.named(name) or options.among(name, offered):
                parts.append(part)
                words = words[length:]
                break
        else:
            return []
    return parts
