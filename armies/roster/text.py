"""The roster as plain text, for a forum or a chat. The importer reads it back whole."""

from collections.abc import Iterator

from ..common.quoting import bare, quote
from ..engine.collection import Collection
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.verdict import Verdict
from . import notation
from .build import build_roster
from .lines import Roster
from .notation import Label


def roster_text(verdict: Verdict, collection: Collection | None = None) -> str:
    """Serve it as UTF-8. It is for others to read, so it leaves out what is to borrow."""
    roster = build_roster(verdict, collection)
    blocks = [
        list(_head(verdict)),
        *_platoons(verdict.resolved),
        list(_emplacements(roster)),
        [f"{label}: {text}" for label, text in notation.findings(roster)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _head(verdict: Verdict) -> Iterator[str]:
    force = verdict.resolved.force
    if force.name:
        yield f"{Label.FORCE}: {bare(force.name)}"
    for label, text in notation.terms(verdict.resolved):
        yield f"{label}: {text}"
    yield f"{Label.TOTAL}: {verdict.points} pts"
    yield f"{Label.VERDICT}: {notation.standing(verdict)}"
    yield from _notes(force.notes)


def _platoons(resolved: ResolvedForce) -> Iterator[list[str]]:
    # A unit needs no tag if reading the list would give it the same id.
    implied = {unit.id for n, unit in enumerate(resolved.units.values(), 1) if unit.id == f"u{n}"}
    for platoon in resolved.platoons:
        points = sum(unit.points for unit in platoon.units)
        title = _named(notation.selector_name(resolved, platoon), platoon.platoon.name)
        lines = [f"== {title} - {points} pts ==", *_notes(platoon.platoon.notes)]
        for unit in platoon.units:
            tag = "" if unit.id in implied and not unit.riders else f" {notation.tag(unit.id)}"
            lines += [f"- {_unit(resolved, unit)}{tag}", *_notes(unit.unit.notes, "  ")]
        yield lines


def _unit(resolved: ResolvedForce, unit: ResolvedUnit) -> str:
    """What the player left as standard stands in brackets, and what they chose after commas."""
    choices = unit.unit
    standard, chosen = [], []
    if choices.quality:
        chosen.append(choices.quality)
    elif unit.listed:
        standard.append(unit.quality)
    if choices.men is not None:
        chosen.append(_men(choices.men))
    elif unit.men:
        standard.append(_men(unit.men))
    chosen += notation.options(resolved, unit)
    if unit.vehicle:
        keyword = "towed by" if unit.unit_type.is_gun else "rides in"
        chosen.append(f"{keyword} {notation.ride(unit)}")
    title = _named(notation.unit_name(resolved, unit), choices.name)
    title += f" ({', '.join(standard)})" if standard else ""
    house = "" if choices.price is None else f" ({notation.HOUSE_PRICE})"
    if choices.attrition is not None:
        house += f" ({notation.HOUSE_ATTRITION} {choices.attrition})"
    if choices.waived:
        house += f" ({notation.WAIVED}: {notation.waived(choices.waived)})"
    return f"{', '.join([title, *chosen])} - {unit.points} pts{house}"


def _emplacements(roster: Roster) -> Iterator[str]:
    if roster.emplacements:
        yield f"== {notation.EMPLACEMENTS} =="
    for line in roster.emplacements:
        yield f"- {line.count}× {line.name} - {line.points} pts"


def _men(count: int) -> str:
    return "1 man" if count == 1 else f"{count:,} men"


def _named(title: str, name: str) -> str:
    return f"{title} {quote(name)}" if name else title


def _notes(notes: str, indent: str = "") -> list[str]:
    lines = notes.split("\n") if notes else []
    return [f"{indent}> {bare(line)}".rstrip(" ") for line in lines]
