"""Which figures an army has a use for."""

from ..rulebook import Rulebook
from .needs import is_model


def weapons_held_by(rulebook: Rulebook, army: str) -> list[str]:
    """Those that a man of one of its squads can have in his hands, the usual ones first."""
    squads = [u for u in rulebook.unit_types.values() if u.army == army and not is_model(u)]
    usual = [arm.weapon for squad in squads for arm in squad.weapons if arm.each_man]
    options = [option for squad in squads for option in squad.options.values()]
    bought = [option.weapon for option in options if option.replaces]
    loaders = [option.loader_weapon for option in options]
    return [weapon for weapon in dict.fromkeys([*usual, *bought, *loaders]) if weapon]
