"""The roster as CSV: one table, a row a unit. The importer reads it back whole."""

from collections.abc import Iterator
from enum import StrEnum

from ..common.tables import write_table
from ..engine import words
from ..engine.collection import Collection
from ..engine.labels import QUALITY_NAMES
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import pgettext_lazy
from ..engine.verdict import Verdict
from . import notation
from .build import build_roster
from .notation import LABEL_WORDS, Label


class Column(StrEnum):
    ROW = "Row"
    PLATOON = "Platoon"
    ITEM = "Item"
    NAME = "Name"
    QUALITY = "Quality"
    MEN = "Men"
    OPTIONS = "Options"
    RIDE = "Rides in"
    COUNT = "Count"
    POINTS = "Points"
    HOUSE_PRICE = "House price"
    NOTES = "Notes"
    ID = "Id"
    STANDARD = "Left as standard"
    HOUSE_ATTRITION = "House attrition"
    WAIVED = "Waived for this unit"


class RowKind(StrEnum):
    """The Row column holds one of these, or a `Label`."""

    PLATOON = "Platoon"
    UNIT = "Unit"
    EMPLACEMENT = "Emplacement"


COLUMN_WORDS = {
    Column.ROW: pgettext_lazy("export", "Row"),
    Column.PLATOON: pgettext_lazy("export", "Platoon"),
    Column.ITEM: pgettext_lazy("export", "Item"),
    Column.NAME: pgettext_lazy("export", "Name"),
    Column.QUALITY: pgettext_lazy("export", "Quality"),
    Column.MEN: pgettext_lazy("export", "Men"),
    Column.OPTIONS: pgettext_lazy("export", "Options"),
    Column.RIDE: pgettext_lazy("export", "Rides in"),
    Column.COUNT: pgettext_lazy("export", "Count"),
    Column.POINTS: pgettext_lazy("export", "Points"),
    Column.HOUSE_PRICE: pgettext_lazy("export", "House price"),
    Column.NOTES: pgettext_lazy("export", "Notes"),
    Column.ID: pgettext_lazy("export", "Id"),
    Column.STANDARD: pgettext_lazy("export", "Left as standard"),
    Column.HOUSE_ATTRITION: pgettext_lazy("export", "House attrition"),
    Column.WAIVED: pgettext_lazy("export", "Waived for this unit"),
}
ROW_WORDS = {
    RowKind.PLATOON: COLUMN_WORDS[Column.PLATOON],
    RowKind.UNIT: pgettext_lazy("export", "Unit"),
    RowKind.EMPLACEMENT: pgettext_lazy("export", "Emplacement"),
}

Cells = dict[Column, str | int | None]


def roster_csv(verdict: Verdict, collection: Collection | None = None) -> str:
    kinds = {str(kind): str(word) for kind, word in (*LABEL_WORDS.items(), *ROW_WORDS.items())}
    rows = (row | {Column.ROW: kinds[str(row[Column.ROW])]} for row in _rows(verdict, collection))
    header = [str(COLUMN_WORDS[column]) for column in Column]
    return write_table([header, *(map(row.get, Column) for row in rows)])


def _rows(verdict: Verdict, collection: Collection | None) -> Iterator[Cells]:
    """Above the total only units and emplacements have points, so the column sums to it."""
    resolved, roster = verdict.resolved, build_roster(verdict, collection)
    force = resolved.force
    yield {Column.ROW: Label.FORCE, Column.ITEM: force.name, Column.NOTES: force.notes}
    for label, text in notation.terms(resolved):
        yield {Column.ROW: label, Column.ITEM: force.points if label is Label.POINTS else text}
    for platoon in resolved.platoons:
        yield {
            Column.ROW: RowKind.PLATOON,
            Column.PLATOON: platoon.index + 1,
            Column.ITEM: notation.selector_name(resolved, platoon),
            Column.NAME: platoon.platoon.name,
            Column.NOTES: platoon.platoon.notes,
        }
        yield from (_unit(resolved, unit) for unit in platoon.units)
    for line in roster.emplacements:
        yield {
            Column.ROW: RowKind.EMPLACEMENT,
            Column.ITEM: notation.emplacement_name(resolved.rulebook, line.name),
            Column.COUNT: line.count,
            Column.POINTS: line.points,
        }
    yield {Column.ROW: Label.TOTAL, Column.POINTS: verdict.points}
    for label, text in ((Label.VERDICT, notation.standing(verdict)), *notation.findings(roster)):
        yield {Column.ROW: label, Column.ITEM: text}
    for count, name in roster.to_borrow:
        yield {Column.ROW: Label.TO_BORROW, Column.ITEM: f"{count}× {name}"}


def _unit(resolved: ResolvedForce, unit: ResolvedUnit) -> Cells:
    choices = unit.unit
    quality = choices.quality or (unit.quality if unit.listed else None)
    men = (unit.men or None) if choices.men is None else choices.men
    standard = {Column.QUALITY: quality != choices.quality, Column.MEN: men != choices.men}
    return {
        Column.ROW: RowKind.UNIT,
        Column.PLATOON: unit.platoon + 1,
        Column.ITEM: notation.unit_name(resolved, unit),
        Column.NAME: choices.name,
        Column.QUALITY: quality and str(QUALITY_NAMES[quality]),
        Column.MEN: men,
        Column.OPTIONS: ", ".join(notation.options(resolved, unit)),
        Column.RIDE: notation.ride(unit),
        Column.COUNT: 1,
        Column.POINTS: unit.points,
        Column.HOUSE_PRICE: choices.price,
        Column.NOTES: choices.notes,
        Column.ID: choices.id,
        Column.STANDARD: words.listed(
            COLUMN_WORDS[c] for c, left in standard.items() if left
        ).lower(),
        Column.HOUSE_ATTRITION: choices.attrition,
        Column.WAIVED: notation.waived(choices.waived),
    }
