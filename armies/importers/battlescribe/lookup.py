"""Finding BSData's names in the catalogue.

A program wrote these names, so only a whole name or alias counts.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ...engine.catalogue import Option, UnitType
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from .wording import Terms, key, terms, without_quality

# A word in the name of BSData's catalogue, and the army that it gives.
ARMIES = {
    "german": "german",
    "partisan": "ffi",
    "france": "free-french",
    "french": "free-french",
    "united states": "free-french",
    "usa": "free-french",
}
SIDES = {"german": "german", "ffi": "french", "free-french": "french"}
EITHER_ARMY = "any"


def army_of(catalogue: str) -> str | None:
    return next((army for word, army in ARMIES.items() if word in catalogue.lower()), None)


class Lookup:
    """The catalogue as one army sees it."""

    def __init__(self, rulebook: Rulebook, army: str | None) -> None:
        self.rulebook = rulebook
        self.unit_types = [e for e in rulebook.unit_types.values() if e.army in (army, EITHER_ARMY)]
        self._by_name = {
            key(name): unit_type for unit_type in self.unit_types for name in _names(unit_type)
        }
        self._selectors = {key(n): s for s in rulebook.selectors.values() for n in _names(s)}
        self._weapons = {
            slug: (terms(slug), terms(weapon.name.partition("(")[0]))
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
        """Whether `name` is what the book files `entry` under, as 'Officer' or 'Mortar Team'."""
        slots = (slot for selector in self.rulebook.selectors.values() for slot in selector.slots)
        headings = [slot.name for slot in slots if unit_type.slug in slot.units]
        own = (*_names(unit_type), unit_type.kind, unit_type.gun_class)
        return terms(name) <= terms(" ".join((*headings, *own)))

    def sharing(self, name: str, unit_type: UnitType) -> list[UnitType]:
        """The other units of an entry such as 'SdKfz 7/1 and 7/2', the fullest name first."""
        others = [e for e in self.unit_types if e.kind == unit_type.kind and e is not unit_type]
        named = [other for other in others if terms(other.name) < terms(name)]
        return sorted(named, key=lambda other: -len(other.name))

    def is_weapon(self, name: str) -> bool:
        return terms(name) in self._weapon_names

    def weapons(self, said: Terms) -> set[str]:
        return {slug for slug, names in self._weapons.items() if any(n <= said for n in names)}

    def is_rule_of(self, unit_type: UnitType, said: Terms) -> bool:
        rules = self.rulebook.special_rules
        return any(terms(rules[slug].name) <= said for slug in unit_type.special_rules)

    def option(self, said: Terms, options: Mapping[str, Option]) -> Option | None:
        """The option that most of the words name, so that 'NCO SMG' is not 'SMG'."""
        fits = [
            (len(name), option)
            for option in options.values()
            for name in self._option_names[option.slug, option.name]
            if name <= said
        ]
        return max(fits, key=lambda fit: fit[0])[1] if fits else None

    def _spell(self, option: Option) -> Iterable[Terms]:
        yield terms(option.slug)
        yield terms(option.name)
        if rule := self.rulebook.special_rules.get(option.adds_rule or option.removes_rule):
            yield terms(rule.name) | ({"remove"} if option.removes_rule else set())


@lru_cache(maxsize=8)
def lookup_for(rulebook: Rulebook, army: str | None) -> Lookup:
    return Lookup(rulebook, army)


def _names(thing: UnitType | Selector) -> tuple[str, ...]:
    return (*thing.aliases, thing.name)
