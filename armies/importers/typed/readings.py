"""The ways to read a unit's numbers, likeliest first: how many units, men and of each option."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.catalogue import UnitType
from ...engine.document.errors import printable
from ...engine.translation import gettext as _, ngettext
from ..draft import DraftOption
from ..names.spelling import words_of
from .details import END, KIT, PEOPLE
from .tokens import Kind, Token

JOINED = frozenset(("plus", "and"))
# What one way to read a part of the line sets in the draft, and what that assumes.
Way = tuple[dict[str, Any], str]


def fits(unit_types: Sequence[UnitType], men: int | None, extra: int = 0) -> bool:
    return any(u.min_men <= (men or u.min_men) + extra <= u.max_men for u in unit_types)


def head_counts(details: Sequence[Token], unit_types: Sequence[UnitType]) -> list[Way]:
    """'10 men' is all of them, unless the line lists its leader as a man beside them."""
    smallest = min((unit_type.min_men for unit_type in unit_types), default=0)
    stated = listed = extra = gunners = crews = 0
    has_leader = adds_leader = adds_gunners = is_joined = is_twice = False
    for last, detail, after in _with_neighbours(details):
        count, words = detail.count or 1, words_of(detail.text)
        if detail.is_leader:
            # 'NCO SMG' is an option. 'NCO with SMG' and '1x NCO SMG' are a man as well.
            is_man = detail.kind is Kind.STANDARD or detail.count or _has_tie(detail.text)
            follows = last.kind is Kind.MEN and not detail.bracketed
            joins = follows and not JOINED.isdisjoint(detail.separators)
            joins |= (
                not stated and after.kind is Kind.MEN and not JOINED.isdisjoint(after.separators)
            )
            is_bare = follows and detail.kind is Kind.STANDARD and "among" not in detail.separators
            is_bare &= after.kind not in PEOPLE
            adds_leader |= is_bare or bool(
                (is_man and (joins or not stated)) or (joins and not stated)
            )
            has_leader, is_joined = True, is_joined or joins
        elif detail.kind in PEOPLE and (
            detail.count or not (_is_plural(detail) or "colon" in after.separators)
        ):
            is_added = "plus" in detail.separators and not last.is_leader and detail.count
            is_added = is_added and (last.kind in PEOPLE or not (stated or listed))
            is_added = is_added or (smallest == 1 and detail.separators & {*JOINED, "with"})
            is_part = _arms(detail, after) and count < smallest - 1
            if is_added or Kind.EXTRA in detail.qualifiers:
                extra += count
            elif detail.kind is Kind.MEN and not (
                stated or is_part or (listed and count < smallest)
            ):
                stated = count
            else:
                listed += count
                is_twice |= (
                    detail.kind is Kind.MEN and count >= smallest and not _arms(detail, after)
                )
            adds_gunners |= "loader" in words
        elif after.kind is Kind.RIFLEMEN and not (after.separators or after.count):
            # '2x SMG gunners' are counted as men.
            after.count = detail.count
        elif detail.option and detail.option.takes and not _arms(last, detail):
            is_team = "team" in words
            listed += count * detail.option.takes * is_team
            gunners, crews = gunners + count * (not is_team), crews + count * detail.option.takes
            adds_gunners |= bool(detail.count and not stated)
    if stated and not adds_leader:
        totals, is_sure = [stated, *[stated + 1] * (has_leader or smallest == 1)], not is_twice
        totals += [stated + listed + has_leader] * bool(listed)
    elif stated or listed:
        men = stated + listed + (has_leader or smallest == 1)
        totals = [men + gunners * adds_gunners, men, men + gunners, men + crews, men - listed]
        totals += [] if is_joined else [men - 1 if has_leader else men + 1]
        is_sure = (has_leader or smallest == 1) and not (listed and (stated or gunners))
    else:
        totals, is_sure = [0], True
    sizes = [(men, extra) for men in totals] + [(men, 0) for men in totals if men]
    # '+ 9 men' may be those beside the leader, or all of them.
    sizes += [(extra + 1, 0), (extra, 0)] if extra and totals == [0] else []
    possible = list(dict.fromkeys(size for size in sizes if fits(unit_types, *size)))
    if not stated and not fits(unit_types, totals[0], extra) and totals[0] < smallest:
        possible = [(0, extra)] if totals[0] else possible
    possible = possible or sizes[:1]
    is_sure = is_sure if possible[0] == sizes[0] else bool(stated) and len(possible) == 1
    return [
        ({"men": men or None, "extra_men": more}, "" if is_sure and not n else _men(men, more))
        for n, (men, more) in enumerate(possible)
    ]


def option_counts(details: Sequence[Token], unit_type: UnitType, size: int) -> Iterator[list[Way]]:
    """For each option, and each word that may be one of another unit's, the numbers it may mean."""
    before = END
    for last, detail, _after in _with_neighbours(details):
        option, count, text = detail.option, detail.count, printable(detail.text)
        for_each = _is_plural(detail) and bool(option and option.takes == 1)
        if option and count is None and _arms(last, detail) and last.count:
            # '2 men with SMGs' have two. '10 men with an LMG' have one, and so have 2 men.
            if for_each or (last.count < size - 1 and not option.takes):
                count = last.count
            elif last.count < size - 1:
                count = max(last.count // option.takes, 1)
            if for_each and words_of(before.text) == ("nco",) and last.separators & JOINED:
                yield [_option(f"NCO {detail.text}", 1)]
        elif option and count is None and Kind.ALL in detail.qualifiers | last.qualifiers:
            count = size if option.takes == 1 else None
        before = last
        own = [armament.weapon for armament in unit_type.weapons]
        if option and option.weapon in own and len(words_of(detail.text)) < 2:
            # A half-track has an MMG, and may buy another.
            why = _("“{text}” may or may not include the one that it has anyway.", text=text)
            both = [_option(detail.text, (count or 1) - n, why) for n in (1, 0)]
            yield both[::-1] if unit_type.kind == "tank" and not count else both
        elif option and count is None and _is_plural(detail) and option.max > 1:
            why = _("“{text}” does not say how many.", text=text)
            yield [_option(detail.text, n, why) for n in (2, 1, 3, 4) if n <= option.max]
        elif detail.kind in (Kind.OPTION, Kind.WORD):
            yield [_option(detail.text, 1 if count is None else count)]


def _option(text: str, count: int, why: str = "") -> Way:
    return {"options": (DraftOption(text, count),) if count else ()}, why


def _with_neighbours(details: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    things = [detail for detail in details if detail.kind not in (Kind.QUALITY, Kind.PRICE)]
    return zip([END, *things], things, [*things[1:], END], strict=False)


def _arms(men: Token, weapon: Token) -> bool:
    """Whether they are '2 men with SMGs'."""
    is_kit = weapon.kind in KIT and not weapon.is_leader
    return men.kind in PEOPLE and is_kit and weapon.separators <= {"with", "open"}


def _has_tie(text: str) -> bool:
    return any(mark in text.lower() for mark in ("with", "w/", ":", "(", "avec", "mit"))


def _is_plural(detail: Token) -> bool:
    return detail.text.lower().endswith(("s", "men", "crew", "fäuste"))


def _men(men: int, extra: int) -> str:
    if men:
        return ngettext(
            "That was taken as {count:,} man in all.",
            "That was taken as {count:,} men in all.",
            men + extra,
        )
    return _("Its number of men was taken as the least, and {number} more.", number=extra)
