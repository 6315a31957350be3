"""What a completion added and what it replaced."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from .. import words
from ..grammar import in_english
from ..resolve import ResolvedForce, ResolvedUnit
from ..translation import Text, from_json, gettext_lazy as _, ngettext_lazy, to_json

_PLATOONS = ngettext_lazy(
    "Added a platoon: {names}.", "Added {count} platoons: {names}."
).stored_as("completion.platoons")


@dataclass(frozen=True, slots=True)
class Report:
    """`added` and `replaced` have a line for each type of unit or emplacement."""

    added: tuple[Text, ...] = ()
    replaced: tuple[Text, ...] = ()
    notes: tuple[Text, ...] = ()
    points_left: int = 0

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{name: from_json(value) for name, value in stored.items()})

    def as_json(self) -> dict[str, Any]:
        return {name: to_json(getattr(self, name)) for name in self.__slots__}


class Difference:
    """Between two forces. The units of `kept` are in both; any other id may have been used again.

    A unit that has only given way to one just like it is in neither `added` nor `replaced`.
    """

    def __init__(self, before: ResolvedForce, after: ResolvedForce, kept: Container[str]) -> None:
        self.before, self.after = before, after
        old, new = ([u for u in f.units.values() if u.id not in kept] for f in (before, after))
        self.added, self.replaced = list(_unmatched(new, old)), list(_unmatched(old, new))
        had, has = Counter(before.emplacements), Counter(after.emplacements)
        self.emplacements_added, self.emplacements_removed = has - had, had - has

    def report(self, notes: tuple[Text, ...]) -> Report:
        if platoons := _selectors(self.after) - _selectors(self.before):
            listed = words.listed_lazy(self._counted(platoons))
            notes = (_PLATOONS.format(count=platoons.total(), names=listed), *notes)
        added = self._lines(self.added, self.emplacements_added)
        replaced = self._lines(self.replaced, self.emplacements_removed)
        return Report(added, replaced, notes, self.after.allowance - self.after.points)

    def in_brief(self, suggested: Container[str], pieces: Mapping[str, int]) -> Iterator[Text]:
        """Names the starting units that went, and counts the rest: `suggested` and `pieces`."""
        if added := _totals(len(self.added), self.emplacements_added.total()):
            yield _("Added {counts}.", counts=added)
        starting = [unit for unit in self.replaced if unit.id not in suggested]
        compulsory = self.emplacements_removed - Counter(pieces)
        units, emplacements = (
            len(self.replaced) - len(starting),
            (self.emplacements_removed - compulsory).total(),
        )
        if earlier := _totals(units, emplacements):
            yield _("Replaced {counts} from the last suggestion.", counts=earlier)
        if names := self._lines(starting, compulsory):
            yield _("Replaced what you hadn't touched: {names}.", names=words.listed_lazy(names))

    def _lines(
        self, units: list[ResolvedUnit], emplacements: Mapping[str, int]
    ) -> tuple[Text, ...]:
        names = Counter(in_english(unit.unit_type.name) for unit in units)
        name_of = self.after.rulebook.emplacement_name
        names.update({in_english(name_of(slug)): n for slug, n in emplacements.items()})
        return self._counted(names)

    def _counted(self, names: Mapping[str, int]) -> tuple[Text, ...]:
        """They are counted by their English, as a report is stored."""
        text = self.after.rulebook.dictionary.text
        return tuple(
            words.TIMES.format(count=n, name=text(s)) if n > 1 else text(s)
            for s, n in names.items()
        )


def _totals(units: int, emplacements: int) -> Text:
    pieces = ngettext_lazy("{count} emplacement", "{count} emplacements")
    counts = ((words.UNITS, units), (pieces, emplacements))
    return words.listed_lazy(phrase.format(count=count) for phrase, count in counts if count)


def _selectors(resolved: ResolvedForce) -> Counter[str]:
    return Counter(in_english(platoon.rules.selector.name) for platoon in resolved.platoons)


def _unmatched(units: list[ResolvedUnit], others: list[ResolvedUnit]) -> Iterator[ResolvedUnit]:
    def build(unit: ResolvedUnit) -> tuple[object, ...]:
        return unit.unit.slug, unit.quality, unit.men, frozenset(unit.unit.options.items())

    spare = Counter(map(build, others))
    for unit in units:
        spare[build(unit)] -= 1
        if spare[build(unit)] < 0:
            yield unit
