"""Beside each choice, how many of its miniatures the player's collection has left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..engine.collection import Usage, name_of, needs
from ..engine.collection.items import ANY, split
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext_lazy as _, ngettext_lazy
from .choices import Choice, CountChoice

FIGURES = ngettext_lazy("You have {count} figure left", "You have {count} figures left")
ARMED = ngettext_lazy(
    "You have {count} figure left ({weapon})", "You have {count} figures left ({weapon})"
)
NO_FIGURES, NO_ARMED = _("You have no figures left"), _("You have no figures left ({weapon})")


@dataclass(frozen=True, slots=True)
class Owned:
    """With no `usage`, as when the collection is off, every choice stays as it is."""

    rulebook: Rulebook
    usage: Usage | None = None

    def units(
        self,
        platoon: ResolvedPlatoon,
        choices: Iterable[Choice],
        instead_of: ResolvedUnit | None = None,
    ) -> list[Choice]:
        """Among those that are allowed, the ones to hand come first."""
        if not (usage := self.usage):
            return list(choices)
        usage = usage.without(platoon, instead_of)
        marked = []
        for choice in choices:
            unit_type = self.rulebook.unit_types[choice.value]
            men = unit_type.nearest_men(instead_of.men if instead_of else 0)
            needed = needs(self.rulebook, platoon.rules, choice.value, men, {})
            to_hand = all(usage.left(item) >= count for item, count in needed.items())
            marked.append(replace(choice, left=self._left(usage, needed), to_hand=to_hand))
        return sorted(marked, key=lambda choice: (bool(choice.why), not choice.to_hand))

    def men(self, platoon: ResolvedPlatoon, unit: ResolvedUnit, men: CountChoice) -> CountChoice:
        if not self.usage:
            return men
        needed = needs(self.rulebook, platoon.rules, unit.unit.slug, unit.men, {})
        figures = [item for item in needed if split(item)[1]]
        return replace(men, left=self._left(self.usage, figures))

    def option(
        self, platoon: ResolvedPlatoon, unit: ResolvedUnit, option: CountChoice
    ) -> CountChoice:
        """Only one that calls for another miniature says anything."""
        if not (self.usage and unit.listed and option.max):
            return option
        plain, fitted = (
            needs(self.rulebook, platoon.rules, unit.unit.slug, unit.men, options)
            for options in ({}, {option.value: 1})
        )
        return replace(option, left=self._left(self.usage, [i for i in fitted if i not in plain]))

    def _left(self, usage: Usage, items: Iterable[str]) -> Text:
        """Of the first of them."""
        if not (item := next(iter(items), "")):
            return ""
        if not (weapon := split(item)[1]):
            return self._models_left(usage, item)
        count = usage.left(item)
        if weapon == ANY:
            return FIGURES.format(count=count) if count else NO_FIGURES
        name = self.rulebook.weapons[weapon].name
        return ARMED.format(count=count, weapon=name) if count else NO_ARMED.format(weapon=name)

    def _models_left(self, usage: Usage, slug: str) -> Text:
        owned, stand_in = usage.collection.counts, usage.collection.counts_as.get(slug, "")
        if slug not in owned and stand_in not in owned:
            return _("Not in your collection")
        count = usage.left(slug)
        if not count:
            return _("You have none left")
        if count > max(owned.get(slug, 0) - usage.needed.get(slug, 0), 0):
            return ngettext_lazy(
                "You have {count} left, counting the {model}",
                "You have {count} left, counting the {model}",
                count,
                model=name_of(self.rulebook, stand_in),
            )
        return ngettext_lazy("You have {count} left", "You have {count} left", count)
