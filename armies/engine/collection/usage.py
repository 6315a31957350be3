"""What a force takes from a collection, what it leaves, and what it would have to borrow."""

from collections import Counter
from collections.abc import Mapping

from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from .items import ANY, Collection, figure, split
from .needs import needs_of, unit_needs


class Usage:
    """Meets `needed` from the collection with the least borrowing.

    `stand_ins` counts, by slug, the units that are fielded with the model that they count as.
    """

    def __init__(self, collection: Collection, needed: Mapping[str, int]) -> None:
        self.collection, self.needed = collection, needed
        self.to_borrow: Counter[str] = Counter()
        self.stand_ins: Counter[str] = Counter()
        self._free = Counter(collection.counts)
        # How many of a model are fielding their own unit.
        self._own: Counter[str] = Counter()
        for item, count in needed.items():
            self._own[item] = min(count, self._free[item])
            self._free[item] -= self._own[item]
        for item, count in needed.items():
            # An earlier unit may have taken its model, and given it a stand-in.
            short = count - self._own[item] - self.stand_ins[item]
            if split(item)[1] == ANY:
                short = max(count - self._free_figures(split(item)[0]), 0)
            while short and self._stand_in(item, {item}):
                short -= 1
            if short:
                self.to_borrow[item] = short

    @property
    def borrowed(self) -> int:
        return self.to_borrow.total()

    def left(self, item: str) -> int:
        """How many more of an item are to hand, with those that it may count as."""
        army, weapon = split(item)
        if not weapon:
            return self._free[item] + self._free[self.collection.counts_as.get(item, "")]
        spare = max(self._free_figures(army) - self.needed.get(figure(army, ANY), 0), 0)
        return spare if weapon == ANY else min(self._free[item], spare)

    def with_more(self, items: Mapping[str, int]) -> "Usage":
        """A count below zero puts that many back."""
        needed = Counter(self.needed)
        needed.update(items)
        return Usage(self.collection, +needed)

    def without(self, platoon: ResolvedPlatoon, unit: ResolvedUnit | None) -> "Usage":
        """With that unit's miniatures put back, if there is one."""
        freed = unit_needs(platoon, unit) if unit else {}
        return self.with_more({item: -count for item, count in freed.items()}) if freed else self

    def _free_figures(self, army: str) -> int:
        return sum(self._free[figure(army, w)] for w in self.collection.figures.get(army, ()))

    def _stand_in(self, slug: str, tried: set[str]) -> bool:
        """A model that is fielding its own unit can be had, if that unit has a stand-in too."""
        model = self.collection.counts_as.get(slug)
        if model is None or model in tried:
            return False
        if self._free[model]:
            self._free[model] -= 1
        elif self._own[model] and self._stand_in(model, tried | {model}):
            self._own[model] -= 1
        else:
            return False
        self.stand_ins[slug] += 1
        return True


def usage_of(collection: Collection, resolved: ResolvedForce) -> Usage:
    return Usage(collection, needs_of(resolved))
