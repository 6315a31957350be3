"""What a force puts on the table, in a few counts."""

from collections import Counter
from dataclasses import dataclass

from ..engine.generator.weights import pen
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.verdict import Verdict
from ..engine.vocabulary import ARMOUR
from .loadout import resolve_given, weapon_counts

# That of an anti-tank rifle, the weakest weapon that is meant for tanks.
LOWEST_PEN = 2


@dataclass(frozen=True, slots=True)
class Strength:
    """`weapons` are the anti-tank ones: each one's count, name and Pen, from the strongest."""

    order_dice: int
    men: int
    armour: int
    weapons: tuple[tuple[int, str, str], ...]

    @property
    def anti_tank(self) -> int:
        return sum(count for count, _name, _pen in self.weapons)


def units_on_table(resolved: ResolvedForce) -> list[ResolvedUnit]:
    """Those that were bought, and those that the scenario gives."""
    given = (resolve_given(resolved, each) for each in resolved.terms.given)
    return [*resolved.units.values(), *filter(None, given)]


def strength_of(verdict: Verdict) -> Strength:
    units, known = units_on_table(verdict.resolved), verdict.resolved.rulebook.weapons
    counts: Counter[str] = Counter()
    for unit in units:
        counts.update(weapon_counts(unit))
    weapons = sorted((known[slug] for slug in counts), key=pen, reverse=True)
    return Strength(
        order_dice=verdict.order_dice,
        men=sum(unit.men for unit in units),
        armour=sum(unit.unit_type.kind in ARMOUR for unit in units),
        weapons=tuple((counts[w.slug], w.name, w.pen) for w in weapons if pen(w) >= LOWEST_PEN),
    )
