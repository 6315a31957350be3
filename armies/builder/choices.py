"""Things that a player can pick, each with its price and what stands in its way."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..engine import labels, words
from ..engine.catalogue import UnitType
from ..engine.offers import Offer
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext_lazy as _, ngettext_lazy


@dataclass(frozen=True, slots=True)
class Choice:
    """A `barred` choice can't be clicked. Any other with a `why` can, and makes a problem.

    `chosen` is None for a plain button, which is neither on nor off.
    """

    value: str
    name: Text
    price: Text = ""
    details: tuple[Text, ...] = ()
    why: Text | None = None
    chosen: bool | None = None
    barred: bool = False
    kind: str = ""

    @property
    def detail(self) -> str:
        return " · ".join(map(str, self.details))


def unit_choice(rulebook: Rulebook, offer: Offer, why: Text | None = None) -> Choice:
    unit_type = offer.unit_type
    if offer.barred_by:
        why = offer.barred_by.text
    elif not offer.qualities and offer.quality_rule:
        why = offer.quality_rule.text
    details = (labels.QUALITY_NAMES[offer.starting_quality], *_outline(rulebook, unit_type))
    if unit_type.priced_here:
        details += (labels.PRICE_SOURCES[unit_type.source],)
    from_community = (
        unit_type.unchecked and f"cost_{offer.starting_quality}" not in unit_type.changes
    )
    price = f"{offer.starting_price}{'†' if from_community else ''}"
    return Choice(unit_type.slug, unit_type.name, price, details, why, kind=unit_type.kind)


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
