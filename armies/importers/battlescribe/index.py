"""Finding BSData's names in the catalogue.

A program wrote these names, so only a whole name or alias counts.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ...engine.catalogue import Option, UnitType
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ..names.units import unit_names
from .spelling import WordSet, key, without_quality, word_set


def army_of(rulebook: Rulebook, catalogue: str) -> str | None:
    """The army that a BSData catalogue is for. The longest of the names that fit wins."""
    names = {name: army for army, own in rulebook.army_catalogues.items() for name in own}
    fits = [name for name in names if name.lower() in catalogue.lower()]
    return names[max(fits, key=len)] if fits else None


class ArmyIndex:
    """The catalogue as one army sees it."""

    def __init__(self, rulebook: Rulebook, army: str | None) -> None:
        self.rulebook = rulebook
        others = unit_names(rulebook).armies.keys() - {army}
        self.unit_types = [each for each in rulebook.unit_types.values() if each.army not in others]
        self._by_name = {key(name): each for each in self.unit_types for name in _names(each)}
        self._selectors = {key(n): s for s in rulebook.selectors.values() for n in _names(s)}
        self._weapons = {
            slug: (word_set(slug), word_set(weapon.name.partition("(")[0]))
            for slug, weapon in rulebook.weapons.items()
        }
        self._weapon_names = {name for names in self._weapons.values() for name in names}
        own = [option for unit_type in self.unit_types for option in unit_type.options.values()]
        self._option_names = {
            (option.slug, option.name): tuple(self._spell(option))
            for option in (*own, *rulebook.options.values())
        }

    def unit_type(self, *names: str) -> UnitType | None:
        """The first of the names that is a unit's."""
        spellings = (key(text) for name in names for text in (name, without_quality(name)))
        return next(filter(None, map(self._by_name.get, spellings)), None)

    def selector(self, name: str) -> Selector | None:
        return self._selectors.get(key(name))

    def is_heading(self, name: str, unit_type: UnitType) -> bool:
        """Whether `name` is what the book files the unit under, as 'Officer' or 'Mortar Team'."""
        slots = (slot for selector in self.rulebook.selectors.values() for slot in selector.slots)
        headings = [slot.name for slot in slots if unit_type.slug in slot.units]
        own = (*_names(unit_type), unit_type.kind, unit_type.gun_class)
        return word_set(name) <= word_set(" ".join((*headings, *own)))

    def sharing(self, name: str, unit_type: UnitType) -> list[UnitType]:
        """The other units of a BSData entry such as 'SdKfz 7/1 and 7/2', the fullest name first."""
        others = [u for u in self.unit_types if u.kind == unit_type.kind and u is not unit_type]
        named = [other for other in others if word_set(other.name) < word_set(name)]
        return sorted(named, key=lambda other: -len(other.name))

    def is_weapon(self, name: str) -> bool:
        return word_set(name) in self._weapon_names

    def weapons(self, written: WordSet) -> set[str]:
        return {slug for slug, names in self._weapons.items() if any(n <= written for n in names)}

    def is_rule_of(self, unit_type: UnitType, written: WordSet) -> bool:
        rules = self.rulebook.special_rules
        return any(word_set(rules[slug].name) <= written for slug in unit_type.special_rules)

    def option(self, written: WordSet, options: Mapping[str, Option]) -> Option | None:
        """The option that most of the words name, so that 'NCO SMG' is not 'SMG'."""
        fits = [
            (len(name), option)
            for option in options.values()
            for name in self._option_names[option.slug, option.name]
            if name <= written
        ]
        return max(fits, key=lambda fit: fit[0])[1] if fits else None

    def _spell(self, option: Option) -> Iterable[WordSet]:
        yield word_set(option.slug)
        yield word_set(option.name)
        if rule := self.rulebook.special_rules.get(option.adds_rule or option.removes_rule):
            yield word_set(rule.name) | ({"remove"} if option.removes_rule else set())


@lru_cache(maxsize=8)
def army_index(rulebook: Rulebook, army: str | None) -> ArmyIndex:
    return ArmyIndex(rulebook, army)


def _names(thing: UnitType | Selector) -> tuple[str, ...]:
    return (*thing.aliases, thing.name)
