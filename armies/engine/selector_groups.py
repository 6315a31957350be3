"""A side's selectors as a player chooses among them: the supplement's, generic, and theatres."""

from collections.abc import Iterable
from dataclasses import dataclass

from .grammar import in_english
from .rules import Selector
from .translation import Text, gettext_lazy as _

# The converter gives each generic platoon one of these aliases.
REINFORCED, ARMOURED = "Generic Reinforced Platoon", "Generic Armoured Platoon"


@dataclass(frozen=True, slots=True)
class SelectorGroup:
    name: Text
    selectors: list[Selector]


def is_generic(selector: Selector) -> bool:
    return bool(selector.army) and not {REINFORCED, ARMOURED}.isdisjoint(selector.aliases)


def is_theatre(selector: Selector) -> bool:
    return bool(selector.army) and not is_generic(selector)


def selector_groups(selectors: Iterable[Selector]) -> list[SelectorGroup]:
    """None is empty. A theatre's name starts with its date, if it has one."""
    given = list(selectors)
    theatres = sorted(filter(is_theatre, given), key=lambda selector: in_english(selector.name))
    groups = [
        SelectorGroup(_("From the supplement"), [each for each in given if not each.army]),
        SelectorGroup(_("Generic platoons"), [each for each in given if is_generic(each)]),
        SelectorGroup(_("Theatres, with unconfirmed limits"), theatres),
    ]
    return [group for group in groups if group.selectors]
