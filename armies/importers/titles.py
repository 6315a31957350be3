"""Finds the unit's name among the pieces of a typed line, and how many of it there are."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..engine.catalogue import Option
from . import headings
from .names import Found, Likeness, Names
from .options import Options
from .pieces import NUMBERS, Cut, Piece, Sort, number

LONGEST_RUN = 6
COUNT_BEFORE = re.compile(
    rf"(?:(\d{{1,9}}) ?[x×*] ?|[x×] ?(\d{{1,9}}) |(1?\d|{'|'.join(NUMBERS)}) (?!mm|cm|ton|1/2)"
    r"|(?:an?|the|their|its) )",
    re.IGNORECASE,
)
COUNT_AFTER = re.compile(r"(?:^| )[x×*] ?(\d{1,9})$|^(\d{1,9}) ?[x×]$", re.IGNORECASE)


@dataclass(slots=True)
class Title:
    """`used` are the pieces that make up the name; `tail` is what followed it in the last."""

    name: str = ""
    found: Found = field(default_factory=Found)
    used: tuple[int, ...] = ()
    count: int | None = None
    tail: str = ""
    label: str = ""


def counted(text: str) -> tuple[int | None, str]:
    """'2x LMG', 'two LMGs' and 'LMG x2' give 2 and the rest."""
    if found := COUNT_AFTER.search(text):
        return number(found[0]), text[: found.start()].strip()
    if (found := COUNT_BEFORE.match(text)) and text[found.end() :].strip():
        return number(found[0]) if found.lastindex else None, text[found.end() :].strip()
    return None, text


def find_title(names: Names, options: Options, line: Cut) -> Title:
    texts = [index for index, piece in enumerate(line.pieces) if piece.sort is Sort.TEXT]
    if not texts:
        return Title()
    title = _title_at(names, options, line, texts[0])
    if len(texts) > 1 and _may_label(title, line.pieces[texts[1]]):
        second = _title_at(names, options, line, texts[1])
        under_a_heading = ":" in line.pieces[texts[1]].marks and headings.is_category(title.name)
        if under_a_heading or (second.found and _labels(title, second, line.pieces[texts[1]])):
            second.used = (texts[0], *second.used)
            second.count = second.count or title.count
            same = _slugs(title) & _slugs(second)
            second.label = "" if same or _says_what(title.name) else title.name
            return second
    return title


def _may_label(first: Title, after: Piece) -> bool:
    return len(first.used) == 1 and "in" not in after.marks


def _labels(first: Title, second: Title, after: Piece) -> bool:
    """'HQ: 2nd Lt', 'Mortar (heavy mortar)', '2x, Heer squad' or 'Bertha - Char B1'."""
    if first.found and first.found.likeness is Likeness.SAME:
        return _slugs(second) < _slugs(first)
    if second.name.isdecimal() and ":" not in after.marks and not _says_what(first.name):
        # In 'Firefly - 222' the number is a price.
        return False
    if first.found and ":" not in after.marks:
        return second.found.likeness is Likeness.SAME and bool(_slugs(first) & _slugs(second))
    return _says_what(first.name) or not after.marks.isdisjoint(":-")


def _slugs(title: Title) -> set[str]:
    return {unit_type.slug for unit_type in title.found.unit_types}


def _says_what(text: str) -> bool:
    vague = re.fullmatch(r"\d*|(?:anti.?tank|at)(?: team| gun)?", text, re.IGNORECASE)
    return bool(vague) or headings.is_category(text)


def _title_at(names: Names, options: Options, line: Cut, first: int) -> Title:
    """The whole of a name may hold commas, brackets and qualities: the longest wins."""
    pieces = line.pieces
    starts = [first]
    if first and pieces[first - 1].sort is Sort.QUALITY and not pieces[first].marks:
        starts.insert(0, first - 1)
    for last in reversed(range(first, min(first + LONGEST_RUN, len(pieces)))):
        for start in starts:
            text = line.run(start, last).strip()
            for count, name in ((None, text), counted(text)):
                if found := names.spelt(name):
                    return Title(name, found, tuple(range(start, last + 1)), count)

    used = tuple(_unbroken(pieces, first))
    count, name = counted(" ".join(pieces[index].text for index in used))
    after = used[-1] + 1
    if after < len(pieces) and pieces[after].sort is Sort.TEXT and "in" not in pieces[after].marks:
        # 'Mortar (medium)', and the (t) of a Panzer 38(t).
        longer, glued = f"{name} ({pieces[after].text})", re.compile(r"(?<=\S\()[a-z]\)")
        if (found := names.exactly(longer)) or glued.match(line.text, pieces[after].start):
            return Title(
                longer if found else longer.replace(" (", "("), found, (*used, after), count
            )
    if found := names.exactly(name):
        return Title(name, found, used, count)
    for head, tail in _splits(name):
        if _is_detail(options, found := names.exactly(head), tail):
            return Title(head, found, used, count, tail)
    if not (found := names.find(name)):
        for head, tail in _splits(name):
            if _is_detail(options, likely := names.find(head), tail):
                return Title(head, likely, used, count, tail)
            if likely and likely.unit_types[0].kind == "officer" and tail.istitle():
                # 'Oberleutnant Weber'.
                return Title(head, likely, used, count, label=name)
    return Title(name, found, used, count)


def _unbroken(pieces: list[Piece], first: int) -> Iterator[int]:
    """'Heer vet squad' and '2x vet Heer squad' are names with a quality inside."""
    yield first
    inside = pieces[first + 1 : first + 3]
    sorts = [piece.sort for piece in inside if not piece.marks]
    if sorts == [Sort.QUALITY, Sort.TEXT]:
        only_a_count = COUNT_BEFORE.fullmatch(f"{pieces[first].text} ")
        if only_a_count or re.match("inf|squad|gren", inside[1].text, re.IGNORECASE):
            yield first + 2


def _splits(text: str) -> Iterator[tuple[str, str]]:
    words = text.split()
    for length in reversed(range(1, min(len(words), LONGEST_RUN))):
        yield " ".join(words[:length]), " ".join(words[length:])


def _is_detail(options: Options, found: Found, tail: str) -> bool:
    """'Jeep HMG' is a Jeep, and so is 'Jeep 21'; but a Sherman Firefly is no Sherman."""
    if not found:
        return False
    if re.fullmatch(r"\d{1,4}", tail):
        cheapest = min(min(unit_type.cost.values()) for unit_type in found.unit_types)
        squad = any(unit_type.kind == "squad" for unit_type in found.unit_types)
        return squad or (int(tail) >= cheapest and not found.unit_types[0].name[-1].isdigit())
    offered = {slug: o for unit_type in found.unit_types for slug, o in unit_type.options.items()}
    return bool(split_options(options, tail, offered))


def split_options(options: Options, text: str, offered: Mapping[str, Option]) -> list[str]:
    """'LMG NCO SMG 2 fausts' is three options. Empty unless every word is in one."""
    words, parts = text.split(), list[str]()
    while 0 < len(words) <= 12:
        for length in reversed(range(1, min(len(words), 5) + 1)):
            _, name = counted(part := " ".join(words[:length]))
            price = parts and len(words) == 1 and part.isdecimal()
            if price or options.named(name) or options.among(name, offered):
                parts.append(part)
                words = words[length:]
                break
        else:
            return []
    return parts
