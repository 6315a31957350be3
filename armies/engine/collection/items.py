"""A collection, and the names of the things in it.

An item is one kind of miniature. A model's is its unit's slug, and a figure's is "ARMY/WEAPON".
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from .. import words
from ..rulebook import Rulebook
from ..translation import Text, gettext_lazy as _

MOTORCYCLE = "motorcycle"
# In place of a weapon. An officer needs ANY figure; an OTHER is one that only he could use.
ANY, OTHER = "any", "other"

_MOTORCYCLE = _("Motorcycle").stored_as("item.motorcycle")
_ANY = _("{army} figure (any)").stored_as("item.any")
_OTHER = _("{army} figure (other)").stored_as("item.other")
_ARMED = _("{army} figure ({weapon})").stored_as("item.armed")


@dataclass(frozen=True)
class Collection:
    """The unit on the left of `counts_as` may be fielded with the model on the right."""

    figures: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    models: Mapping[str, int] = field(default_factory=dict)
    counts_as: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def counts(self) -> Mapping[str, int]:
        """By item, without those of which there are none."""
        figures = {
            figure(army, weapon): count
            for army, weapons in self.figures.items()
            for weapon, count in weapons.items()
        }
        return {item: count for item, count in {**figures, **self.models}.items() if count}

    def plus(self, items: Mapping[str, int]) -> "Collection":
        figures = {army: Counter(weapons) for army, weapons in self.figures.items()}
        models = Counter(self.models)
        for item, count in items.items():
            army, weapon = split(item)
            if weapon:
                figures.setdefault(army, Counter())[OTHER if weapon == ANY else weapon] += count
            else:
                models[item] += count
        plain = {army: dict(weapons) for army, weapons in figures.items()}
        return replace(self, figures=plain, models=dict(models))


def figure(army: str, weapon: str) -> str:
    return f"{army}/{weapon}"


def split(item: str) -> tuple[str, str]:
    """A figure's army and weapon. A model has no weapon."""
    army, _slash, weapon = item.partition("/")
    return army, weapon


def name_of(rulebook: Rulebook, item: str) -> Text:
    """'Panther', 'German figure (Rifle)'. What has left the catalogue keeps its last name."""
    slug, weapon = split(item)
    if item == MOTORCYCLE:
        return _MOTORCYCLE
    if not weapon:
        known = rulebook.unit_types.get(slug)
        return known.name if known else rulebook.former_name("unit", slug)
    army = rulebook.armies.get(slug) or rulebook.former_name("army", slug)
    if weapon == ANY:
        return _ANY.format(army=army)
    if weapon == OTHER:
        return _OTHER.format(army=army)
    held = rulebook.weapons.get(weapon)
    name = held.name if held else rulebook.former_name("weapon", weapon)
    return _ARMED.format(army=army, weapon=name)


def describe(rulebook: Rulebook, item: str, count: int) -> Text:
    """'2× Truck'."""
    return words.TIMES.format(count=count, name=name_of(rulebook, item))


def listed(rulebook: Rulebook, items: Mapping[str, int]) -> Text:
    return words.listed_lazy(describe(rulebook, item, count) for item, count in items.items())
