"""The roster as plain text, for a forum or a chat. The importer reads it back whole."""

import re
from collections.abc import Iterator

from ..common.quoting import bare, quote
from ..engine.collection import Collection
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import ngettext, pgettext, pgettext_lazy
from ..engine.verdict import Verdict
from . import notation
from .build import build_roster
from .lines import Roster
from .notation import LABEL_WORDS, Label

# Translators: give the masculine, then the feminine.
QUALITIES = {
    "inexperienced": pgettext_lazy("export", "{unit:inexperienced|inexperienced}"),
    "regular": pgettext_lazy("export", "{unit:regular|regular}"),
    "veteran": pgettext_lazy("export", "{unit:veteran|veteran}"),
}


def roster_text(verdict: Verdict, collection: Collection | None = None) -> str:
    """Serve it as UTF-8. It is for others to read, so it leaves out what is to borrow."""
    roster = build_roster(verdict, collection)
    blocks = [
        list(_head(verdict)),
        *_platoons(verdict.resolved),
        list(_emplacements(verdict.resolved, roster)),
        [_line(label, text) for label, text in notation.findings(roster)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _head(verdict: Verdict) -> Iterator[str]:
    force = verdict.resolved.force
    if force.name:
        yield _line(Label.FORCE, bare(force.name))
    for label, text in notation.terms(verdict.resolved):
        yield _line(label, text)
    yield _line(Label.TOTAL, _price(verdict.points))
    yield _line(Label.VERDICT, notation.standing(verdict))
    yield from _notes(force.notes)


def _platoons(resolved: ResolvedForce) -> Iterator[list[str]]:
    # A unit needs no tag if reading the list would give it the same id.
    implied = {unit.id for n, unit in enumerate(resolved.units.values(), 1) if unit.id == f"u{n}"}
    for platoon in resolved.platoons:
        points = sum(unit.points for unit in platoon.units)
        title = _named(notation.selector_name(resolved, platoon), platoon.platoon.name)
        lines = [f"== {title} - {_price(points)} ==", *_notes(platoon.platoon.notes)]
        for unit in platoon.units:
            tag = "" if unit.id in implied and not unit.riders else f" {notation.tag(unit.id)}"
            lines += [f"- {_unit(resolved, unit)}{tag}", *_notes(unit.unit.notes, "  ")]
        yield lines


def _unit(resolved: ResolvedForce, unit: ResolvedUnit) -> str:
    """What the player left as standard stands in brackets, and what they chose after commas."""
    choices = unit.unit
    standard, chosen = [], []
    if choices.quality:
        chosen.append(_quality(unit, choices.quality))
    elif unit.listed:
        standard.append(_quality(unit, unit.quality))
    if choices.men is not None:
        chosen.append(_men(choices.men))
    elif unit.men:
        standard.append(_men(unit.men))
    chosen += notation.options(resolved, unit)
    if unit.vehicle and unit.unit_type.is_gun:
        chosen.append(pgettext("export", "towed by {vehicle}", vehicle=notation.ride(unit)))
    elif unit.vehicle:
        chosen.append(pgettext("export", "rides in {vehicle}", vehicle=notation.ride(unit)))
    title = _named(notation.unit_name(resolved, unit), choices.name)
    title += f" ({', '.join(standard)})" if standard else ""
    house = [] if choices.price is None else [pgettext("export", "house price")]
    if choices.attrition is not None:
        house.append(pgettext("export", "house attrition {points}", points=choices.attrition))
    if choices.waived:
        house.append(pgettext("export", "waived: {rules}", rules=notation.waived(choices.waived)))
    price = _price(unit.points) + "".join(f" ({rule})" for rule in house)
    return f"{', '.join([title, *chosen])} - {price}"


def _emplacements(resolved: ResolvedForce, roster: Roster) -> Iterator[str]:
    if roster.emplacements:
        yield "== " + pgettext("export", "Emplacements") + " =="
    for line in roster.emplacements:
        name = notation.emplacement_name(resolved.rulebook, line.name)
        yield f"- {line.count}× {name} - {_price(line.points)}"


def _line(label: Label, text: str) -> str:
    return notation.labelled(LABEL_WORDS[label], text)


def _price(points: int) -> str:
    return pgettext("export", "{points} pts", points=points)


def _quality(unit: ResolvedUnit, quality: str) -> str:
    return str(QUALITIES[quality].format(unit=unit.unit_type.name))


def _men(count: int) -> str:
    return ngettext("{count:,} man", "{count:,} men", count)


def _named(title: str, name: str) -> str:
    """Only the English quotation marks have escapes."""
    if name and name == bare(name) and not re.search(r"[“”«»„\\]", name):
        return pgettext("export", "{title} “{name}”", title=title, name=name)
    return f"{title} {quote(name)}" if name else title


def _notes(notes: str, indent: str = "") -> list[str]:
    lines = notes.split("\n") if notes else []
    return [f"{indent}> {bare(line)}".rstrip(" ") for line in lines]
