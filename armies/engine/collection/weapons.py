"""Which figures an army has a use for."""

from collections.abc import Iterable

from ..caching import edition_cache
from ..catalogue import UnitType
from ..rulebook import Rulebook
from ..rules import units_of
from .needs import is_model


@edition_cache(maxsize=64)
def weapons_held_by(rulebook: Rulebook, army: str) -> tuple[str, ...]:
    """Those that a man of one of its squads can have in his hands, the usual ones first.

    Its book's selectors may field another army's units, and grant options.
    """
    selectors = [each for each in rulebook.selectors.values() if each.army == army]
    fielded = units_of(selectors)
    units = [u for u in rulebook.unit_types.values() if u.army == army or u.slug in fielded]
    squads = [unit for unit in units if not is_model(unit)]
    granted = [
        rule.option.weapon
        for rule in rulebook.rules_in(*selectors)
        if rule.option and rule.option.replaces and any(map(rule.matches, squads))
    ]
    usual = _held_in(squad for squad in squads if squad.slug in rulebook.campaign_units)
    return tuple(dict.fromkeys([*usual, *_held_in(squads), *filter(None, granted)]))


def _held_in(units: Iterable[UnitType]) -> list[str]:
    squads = list(units)
    usual = [arm.weapon for s in squads for arm in s.weapons if arm.each_man or arm.instead]
    options = [option for squad in squads for option in squad.options.values()]
    bought = [option.weapon for option in options if option.replaces]
    loaders = [option.loader_weapon for option in options]
    return [weapon for weapon in dict.fromkeys([*usual, *bought, *loaders]) if weapon]
