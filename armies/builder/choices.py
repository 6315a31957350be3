"""Things that a player can pick, each with its price and what stands in its way.

The builder's panels and `POST choices/` both show these.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..engine import labels, words
from ..engine.catalogue import UnitType
from ..engine.offers import Offer
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext_lazy as _, ngettext_lazy, pgettext_lazy
from ..roster.sources import own_price

FREE = pgettext_lazy("price", "Free")


@dataclass(frozen=True, slots=True)
class Choice:
    """A `barred` choice can't be clicked. Any other with a `why` can, and makes a problem.

    `chosen` is None for a plain button, which is neither on nor off. `points` is its price in
    the catalogue, and `price` that in words. `cost` is what a click adds to the force's points, and
    it grows by `cost_per_man` with each man that the unit gains.

    `doubt` says what looks like a slip in a unit's figures.

    With a collection, `left` says how many the player has, and `to_hand` whether that is enough.
    """

    value: str
    name: Text
    price: Text = ""
    details: tuple[Text, ...] = ()
    why: Text | None = None
    chosen: bool | None = None
    barred: bool = False
    kind: str = ""
    points: int | None = None
    cost: int | None = None
    cost_per_man: int = 0
    left: Text = ""
    to_hand: bool = False
    doubt: Text = ""

    @property
    def detail(self) -> str:
        return " · ".join(map(str, self.details))


@dataclass(frozen=True, slots=True)
class CountChoice:
    """Something that is bought by the piece, at `points` each. `why` says why no more.

    `costs` has each count that can be chosen, with what it adds to the force's points.
    """

    value: str
    name: Text
    price: Text
    points: int
    count: int
    max: int | None
    costs: Mapping[int, int]
    why: Text | None = None
    granted: bool = False
    # As a Choice's, for `toggle_cost`.
    cost_per_man: int = 0
    left: Text = ""

    @property
    def counts(self) -> list[dict[str, int]]:
        return [{"count": count, "cost": cost} for count, cost in self.costs.items()]

    @property
    def can_add(self) -> bool:
        return any(count > self.count for count in self.costs)

    @property
    def can_remove(self) -> bool:
        return any(count < self.count for count in self.costs)

    @property
    def toggle_cost(self) -> int | None:
        return self.costs.get(0 if self.count else 1)


def unit_choice(rulebook: Rulebook, offer: Offer, why: Text | None = None) -> Choice:
    unit_type, points = offer.unit_type, offer.starting_price
    if offer.barred_by:
        why = offer.barred_by.text
    elif not offer.qualities and offer.quality_rule:
        why = offer.quality_rule.text
    details = (
        labels.quality_name(offer.starting_quality, unit_type),
        *_outline(rulebook, unit_type),
    )
    if unit_type.priced_here:
        details += (labels.PRICE_SOURCES[unit_type.source],)
    if own := own_price(offer, offer.starting_quality):
        details += (own,)
    from_community = (
        unit_type.unchecked and f"cost_{offer.starting_quality}" not in unit_type.changes
    )
    return Choice(
        unit_type.slug,
        unit_type.name,
        FREE if offer.free_rule and not points else f"{points}{'†' if from_community else ''}",
        details,
        why,
        kind=unit_type.kind,
        points=points,
        cost=points,
        doubt=doubt_about(unit_type),
    )


def doubt_about(unit_type: UnitType) -> Text:
    doubt = unit_type.is_doubtful and (unit_type.note or labels.PRICE_SOURCES[unit_type.source])
    return doubt or ""


def _outline(rulebook: Rulebook, unit_type: UnitType) -> Iterator[Text]:
    low, high = unit_type.min_men, unit_type.max_men
    if high > low:
        yield ngettext_lazy("{low}–{count} man", "{low}–{count} men", high, low=low)
    elif high:
        yield words.MEN.format(count=high)
    if unit_type.damage:
        yield _("damage {value}+", value=unit_type.damage)
    if unit_type.seats:
        yield ngettext_lazy("{count} seat", "{count} seats", unit_type.seats)
    if unit_type.weapons and unit_type.kind != "squad":
        yield rulebook.weapons[unit_type.weapons[0].weapon].name
