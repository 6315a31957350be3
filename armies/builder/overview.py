"""The force at a glance: where its points go, and what it puts on the table."""

from collections import Counter

from ..engine import labels, transport
from ..engine.generator.weights import pen
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import Text, gettext_lazy as _
from ..engine.verdict import Verdict
from ..roster.loadout import resolve_given, weapon_counts
from .regions import Region

# That of an anti-tank rifle, the weakest weapon that is meant for tanks.
LOWEST_PEN = 2


def overview(verdict: Verdict) -> Region:
    resolved = verdict.resolved
    given = [resolve_given(resolved, each) for each in resolved.terms.given]
    units = [*resolved.units.values(), *filter(None, given)]
    transports = [unit for unit in units if unit.offer.carries]
    kinds = _points_by_kind(resolved)
    tallies = Region(
        "overview/tallies",
        "tallies",
        order_dice=verdict.order_dice,
        attrition=verdict.attrition,
        men=sum(unit.men for unit in units),
        seats=sum(vehicle.unit_type.seats for vehicle in transports),
        seats_taken=sum(transport.seats_taken(transport.carried(each)) for each in transports),
    )
    most = max((points for *_rest, points in kinds), default=0)
    weapons = _anti_tank(resolved, units)
    parts = [
        tallies,
        Region("overview/kinds", "kinds", kinds=kinds, most=most or 1),
        Region("overview/anti_tank", "anti-tank", anti_tank=weapons, lowest_pen=LOWEST_PEN),
    ]
    return Region("overview", "overview", parts, house_rules=verdict.house_rules)


def _points_by_kind(resolved: ResolvedForce) -> list[tuple[Text, int, int]]:
    """Each kind's name, how many of it there are, and their points."""
    kinds: list[tuple[Text, int, int]] = []
    for kind, name in labels.KIND_NAMES.items():
        if prices := [u.points for u in resolved.units.values() if u.unit_type.kind == kind]:
            kinds.append((name, len(prices), sum(prices)))
    if count := sum(resolved.force.emplacements.values()):
        kinds.append((_("Emplacement"), count, resolved.emplacement_points))
    return kinds


def _anti_tank(resolved: ResolvedForce, units: list[ResolvedUnit]) -> list[tuple[int, str, str]]:
    """Each weapon's count, name and Pen, from the strongest."""
    counts: Counter[str] = Counter()
    for unit in units:
        counts.update(weapon_counts(unit))
    weapons = sorted((resolved.rulebook.weapons[slug] for slug in counts), key=pen, reverse=True)
    return [(counts[w.slug], w.name, w.pen) for w in weapons if pen(w) >= LOWEST_PEN]
