"""Things that a player can pick, each with its price and what stands in its way."""

from dataclasses import dataclass

from ..engine import words
from ..engine.catalogue import UnitType
from ..engine.offers import Offer
from ..engine.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Choice:
    """A `barred` choice can't be clicked. Any other with a `why` can, and makes a problem."""

    value: str
    name: str
    price: str = ""
    detail: str = ""
    why: str = ""
    chosen: bool = False
    barred: bool = False
    kind: str = ""


def unit_choice(rulebook: Rulebook, offer: Offer, why: str = "") -> Choice:
    unit_type = offer.unit_type
    if offer.barred_by:
        why = offer.barred_by.text
    elif not offer.qualities and offer.quality_rule:
        why = offer.quality_rule.text
    detail = [offer.starting_quality.capitalize(), *_outline(rulebook, unit_type)]
    price = f"{offer.starting_price}{'' if unit_type.source == 'supplement' else '†'}"
    return Choice(
        unit_type.slug, unit_type.name, price, " · ".join(detail), why, kind=unit_type.kind
    )


def _outline(rulebook: Rulebook, unit_type: UnitType) -> list[str]:
    parts = []
    if unit_type.max_men > unit_type.min_men:
        parts.append(f"{words.span(unit_type.min_men, unit_type.max_men)} men")
    elif unit_type.max_men:
        parts.append(words.men(unit_type.max_men))
    if unit_type.damage:
        parts.append(f"damage {unit_type.damage}+")
    if unit_type.seats:
        parts.append(words.counted(unit_type.seats, "seat"))
    if unit_type.weapons and unit_type.kind != "squad":
        parts.append(rulebook.weapons[unit_type.weapons[0].weapon].name)
    return parts
