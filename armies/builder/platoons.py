"""A platoon on the page: its banner, a line for each unit, and the row that adds another."""

from ..engine import labels, words
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit
from ..engine.selector_groups import is_theatre
from ..engine.translation import gettext_lazy as _
from ..engine.unit_order import in_selector_order
from ..roster.loadout import loadout_line
from .findings import Findings, slots_anchor, unit_anchor
from .regions import Region
from .suggested import Marks
from .transport_choices import load_label, ride_label


def platoon_region(
    platoon: ResolvedPlatoon, findings: Findings, marks: Marks, free: list[tuple[str, str]]
) -> Region:
    """`free` has the slug and name of each free unit that is waiting."""
    id, slots_id = f"platoon-{platoon.index}", slots_anchor(platoon.index)
    selector = platoon.rules.selector
    banner = Region(
        "banner",
        id,
        index=platoon.index,
        label=platoon.label,
        selector=selector.name if platoon.platoon.name else "",
        community=selector.community and not selector.army,
        note=selector.note if is_theatre(selector) else "",
        points=sum(unit.points for unit in platoon.units),
        findings=findings.by_anchor[id],
    )
    lines = [_unit_line(unit, findings, marks) for unit in in_selector_order(platoon)]
    add_row = Region(
        "add_row",
        slots_id,
        index=platoon.index,
        label=platoon.label,
        free=[(slug, _("Add {name}", name=name)) for slug, name in free],
        findings=findings.by_anchor[slots_id],
    )
    return Region("platoon", f"units-{platoon.index}", [banner, *lines, add_row])


def _unit_line(unit: ResolvedUnit, findings: Findings, marks: Marks) -> Region:
    anchor = unit_anchor(unit.id)
    details = [
        unit.unit.name and unit.unit_type.name,
        unit.listed and labels.quality_name(unit.unit.quality or unit.quality, unit.unit_type),
        unit.men and words.MEN.format(count=unit.men),
        load_label(unit),
        loadout_line(unit),
    ]
    return Region(
        "unit_line",
        anchor,
        unit_id=unit.id,
        kind=unit.unit_type.kind,
        label=unit.label,
        mark=marks.of(unit),
        is_doubtful=unit.unit_type.is_doubtful,
        details=list(filter(None, details)),
        ride=ride_label(unit),
        points=unit.points,
        house_price=unit.unit.price is not None,
        findings=findings.by_anchor[anchor],
        at_fault=any(not finding.is_hint for finding in findings.by_anchor[anchor]),
    )
