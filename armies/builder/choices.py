"""Things that a player can pick, each with its price and what stands in its way."""

from dataclasses import dataclass

from ..engine import words
from ..engine.catalogue import Entry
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
    entry = offer.entry
    if offer.barred_by:
        why = offer.barred_by.text
    elif not offer.qualities and offer.quality_rule:
        why = offer.quality_rule.text
    detail = [offer.starting_quality.capitalize(), *_outline(rulebook, entry)]
    price = f"{offer.starting_price}{'' if entry.source == 'supplement' else '†'}"
    return Choice(entry.slug, entry.name, price, " · ".join(detail), why, kind=entry.kind)


def _outline(rulebook: Rulebook, entry: Entry) -> list[str]:
    parts = []
    if entry.max_men > entry.min_men:
        parts.append(f"{words.span(entry.min_men, entry.max_men)} men")
    elif entry.max_men:
        parts.append(words.men(entry.max_men))
    if entry.damage:
        parts.append(f"damage {entry.damage}+")
    if entry.seats:
        parts.append(words.counted(entry.seats, "seat"))
    if entry.weapons and entry.kind != "squad":
        parts.append(rulebook.weapons[entry.weapons[0].weapon].name)
    return parts
