"""Which units of a force the player would borrow for, and which are fielded with a stand-in."""

from collections import Counter

from ..engine.collection import Collection, name_of, unit_needs, usage_of
from ..engine.resolve import ResolvedForce
from ..engine.translation import Text, gettext_lazy as _


class Borrowing:
    """Of the units that need the same miniature, the first get it.

    By unit id, `by_unit` has the items to borrow, and `stand_ins` the name of the model used.
    """

    def __init__(self, collection: Collection, resolved: ResolvedForce) -> None:
        self._rulebook, self.usage = resolved.rulebook, usage_of(collection, resolved)
        self.by_unit: dict[str, Counter[str]] = {}
        self.stand_ins: dict[str, Text] = {}
        lacking, stand_ins = self.usage.to_borrow.copy(), self.usage.stand_ins.copy()
        for unit in reversed(resolved.units.values()) if lacking or stand_ins else ():
            slug = unit.unit.slug
            if short := lacking & Counter(unit_needs(resolved.platoons[unit.platoon], unit)):
                self.by_unit[unit.id] = short
                lacking -= short
            elif stand_ins[slug]:
                stand_ins[slug] -= 1
                self.stand_ins[unit.id] = name_of(resolved.rulebook, collection.counts_as[slug])

    @property
    def to_borrow(self) -> tuple[tuple[int, str], ...]:
        """Each item's count and name."""
        lacking = self.usage.to_borrow.items()
        return tuple((count, str(name_of(self._rulebook, item))) for item, count in lacking)

    def stand_in_note(self, id: str) -> Text:
        model = self.stand_ins.get(id)
        return _("Fielded with the {model} model", model=model) if model else ""
