"""The force at a glance: where its points go, and what it puts on the table."""

from ..engine import labels, transport
from ..engine.resolve import ResolvedForce
from ..engine.translation import Text, gettext_lazy as _
from ..engine.verdict import Verdict
from ..roster.strength import LOWEST_PEN, strength_of, units_on_table
from .regions import Region


def overview(verdict: Verdict) -> Region:
    resolved, strength = verdict.resolved, strength_of(verdict)
    transports = [unit for unit in units_on_table(resolved) if unit.offer.carries]
    kinds = _points_by_kind(resolved)
    tallies = Region(
        "overview/tallies",
        "tallies",
        order_dice=verdict.order_dice,
        attrition=verdict.attrition,
        men=strength.men,
        seats=sum(vehicle.unit_type.seats for vehicle in transports),
        seats_taken=sum(transport.seats_taken(transport.carried(each)) for each in transports),
    )
    most = max((points for *_rest, points in kinds), default=0)
    parts = [
        tallies,
        Region("overview/kinds", "kinds", kinds=kinds, most=most or 1),
        Region(
            "overview/anti_tank", "anti-tank", anti_tank=strength.weapons, lowest_pen=LOWEST_PEN
        ),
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
