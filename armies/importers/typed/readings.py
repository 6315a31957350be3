"""The ways to read a unit's numbers, likeliest first: its price, count, men and options."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ...engine.catalogue import UnitType
from ...engine.document.errors import printable
from ...engine.translation import gettext as _, ngettext
from ..draft import DraftOption
from ..names.spelling import words_of
from . import men
from .details import END, FIGURES, JOINED, MAX_COUNT, arms, is_plural, with_neighbours
from .tokens import Kind, Token, number

# What one way to read a part of the line sets in the draft, and what that assumes.
Way = tuple[dict[str, Any], str]


def is_price(token: Token, unit_types: Sequence[UnitType]) -> bool:
    costs = [cost for unit_type in unit_types for cost in unit_type.cost.values()]
    is_large = token.kind is Kind.NUMBER and (
        (token.count or 0) > MAX_COUNT or token.count in costs
    )
    return is_large or token.kind is Kind.PRICE


def prices(details: Sequence[Token], own: int, unit_types: Sequence[UnitType]) -> dict[str, Any]:
    """The largest that is no option's is the line's. The first `own` details are on that line."""
    whole, kit, for_each = [], 0, False
    has_marked = any(detail.kind is Kind.PRICE for detail in details[:own])
    for index, (last, detail) in enumerate(pairwise([END, *details])):
        if detail.kind not in (Kind.PRICE, Kind.NUMBER):
            continue
        price, is_each = number(detail.text), detail.text.lower().endswith(("each", "ea"))
        is_each |= detail.text.startswith("@")
        is_bought = last.option or Kind.EXTRA in last.qualifiers or "plus" in last.separators
        is_its_cost = last.option and price == last.option.cost * (last.count or 1)
        is_beside = detail.separators.isdisjoint(("line", "close"))
        if is_beside and is_bought and (is_its_cost or is_each or index >= own):
            kit += price * (last.count or 1 if is_each else 1)
        elif detail.kind is Kind.NUMBER and (has_marked or not is_price(detail, unit_types)):
            continue
        elif "plus" in detail.separators:
            kit += price
        else:
            whole.append(price)
            for_each |= is_each
        detail.kind = Kind.PRICE
    kit += sum(whole) - max(whole, default=0)
    return {"file_price": max(whole, default=None), "kit_price": kit, "price_for_all": not for_each}


def sizes(
    name: str, count: int | None, details: list[Token], unit_types: Sequence[UnitType]
) -> list[Way]:
    """How many units, of how many men. A figure that counts nothing named may be either."""
    loose = None
    for figure in (detail for detail in details if detail.kind in FIGURES):
        are_men = figure.kind is Kind.NUMBER and men.fits(unit_types, figure.count or -1)
        if are_men or "plus" in figure.separators:
            figure.kind = Kind.MEN
        elif count is None:
            count, loose = figure.count, figure
        else:
            figure.kind, figure.count = Kind.WORD, None
    possible, is_sure = men.sizes(details, unit_types)
    ways = [_men(*size, is_sure and not index) for index, size in enumerate(possible)]
    if count is None:
        return ways
    why = _("{number} was taken as the number of units.", number=count)
    squads = [unit_type for unit_type in unit_types if unit_type.kind == "squad"]
    if possible == [(0, 0)] and men.fits(squads, count or -1):
        both = [({"copies": count}, "" if name.lower().endswith("squads") else why), _men(count)]
        return both if "squad" in words_of(name) and not loose else both[::-1]
    # After the men or an option, a count may have been meant for those.
    before = details[: details.index(loose)] if loose and "close" not in loose.separators else []
    why = why if any(detail.kind not in (Kind.QUALITY, Kind.PRICE) for detail in before) else ""
    counted = [(size | {"copies": count}, assumed or why) for size, assumed in ways]
    if loose and loose.kind is Kind.NUMBER:
        # 'Heer squad 2' is more often the second than two.
        why = _("“{text}” was not understood, and was left out.", text=loose.text)
        return [(ways[0][0], why), *(counted if count else ())]
    return counted


def option_counts(details: Sequence[Token], unit_type: UnitType, size: int) -> Iterator[list[Way]]:
    """For each option, and each word that may be one of another unit's, the numbers it may mean."""
    before, own_weapons = END, [armament.weapon for armament in unit_type.weapons]
    for last, detail, _after in with_neighbours(details):
        option, count, text = detail.option, detail.count, detail.text
        takes = option.takes if option else 0
        if count is None and arms(last, detail) and last.count:
            # '8 men with SMGs' have one each, where '8 men with an LMG' have one between them.
            if takes == 1 and is_plural(detail):
                count = last.count
                if words_of(before.text) == ("nco",) and last.separators & JOINED:
                    yield [_option(f"NCO {text}", 1)]
            elif last.count < size - 1:
                count = last.count // (takes or 1) or 1
        elif count is None and takes == 1 and Kind.ALL in detail.qualifiers | last.qualifiers:
            count = size
        before = last
        if option and option.weapon in own_weapons and len(words_of(text)) == 1:
            # A half-track has an MMG, and may buy another.
            why = _("“{text}” may or may not include the one that it has anyway.", text=text)
            both = [_option(text, (count or 1) - 1, why), _option(text, count or 1, why)]
            yield both[::-1] if unit_type.kind == "tank" and not count else both
        elif option and count is None and is_plural(detail) and option.max > 1:
            why = _("“{text}” does not say how many.", text=printable(text))
            yield [_option(text, n, why) for n in (2, 1, 3, 4) if n <= option.max]
        elif detail.kind in (Kind.OPTION, Kind.WORD):
            yield [_option(text, 1 if count is None else count)]


def _option(text: str, count: int, why: str = "") -> Way:
    return {"options": (DraftOption(text, count),) if count else ()}, why


def _men(total: int, extra: int = 0, is_sure: bool = False) -> Way:
    size = {"men": total or None, "extra_men": extra}
    if is_sure:
        return size, ""
    if not total:
        return size, _("Its men were taken to be on top of the fewest that it can have.")
    return size, ngettext(
        "It was taken as {count:,} man.", "It was taken as {count:,} men.", total + extra
    )
