"""The columns that a list in a spreadsheet may have, and what a unit's cells say."""

import re
from collections.abc import Collection, Iterator

from ...common.tables import MAX_COLUMNS, CsvRow, from_cell, whole_number
from ...engine.document.errors import printable
from ...engine.translation import gettext_lazy as _
from ...engine.vocabulary import QUALITIES
from ...roster.notation import gist
from ...roster.spreadsheet import COLUMN_WORDS, Column
from ..names.vocabulary import BY_LANGUAGE, export_words, merged
from ..typed.facts import MAX_FACT
from ..typed.layout import without_struck
from ..typed.tokens import POINTS, Kind, tokenize
from ..typed.unit_line import UnitLine

SELECTOR, TYPE = "Selector", "Type"
HEADERS = dict.fromkeys(Column, ()) | merged("columns", BY_LANGUAGE)
# By initial, or by morale.
QUALITY_MARKS = dict(zip(("i", "r", "v", "8", "9", "10"), QUALITIES * 2, strict=True))
DETAILS = (Column.QUALITY, Column.MEN, Column.OPTIONS, Column.RIDE)
FIGURES = {
    Column.POINTS: "file_price",
    Column.HOUSE_PRICE: "house_price",
    Column.HOUSE_ATTRITION: "attrition",
}
TEXTS = {Column.NAME: "custom_name", Column.NOTES: "notes", Column.ID: "id"}
STANDARD = {gist(w): c.lower() for c in (Column.QUALITY, Column.MEN) for w in export_words(c)}
NOTHING = {"", "-", "–", "—", "none", "n/a", "false", *export_words("no")}
TICKED = {"x", "y", "true", "✓", *export_words("yes")}


def headers_in(languages: Collection[str]) -> dict[str, list[str]]:
    """With the exports' own in these languages, which may mean something else in English."""
    headers = dict.fromkeys(Column, ()) | merged("columns", languages)
    return {name: [*export_words(name, languages), *others] for name, others in headers.items()}


def cell_text(row: CsvRow, column: str) -> str:
    """A cell that is not the player's own words, where a dash or 'none' says nothing."""
    cell = row.cells[column]
    return "" if cell.lower() in NOTHING else without_struck(from_cell(cell))


def read_details(unit: UnitLine, row: CsvRow, unit_column: str) -> None:
    quality, men = cell_text(row, Column.QUALITY), whole_number(row.cells[Column.MEN])
    unit.add(QUALITY_MARKS.get(quality.lower(), quality))
    # A sheet may count a vehicle as one model.
    if unit.verbatim or men not in (0, 1) or not unit.is_vehicle:
        unit.add(cell_text(row, Column.MEN) if men is None else f"{men} men")
    unit.add_options(cell_text(row, Column.OPTIONS).replace("\n", ", "))
    if ride := cell_text(row, Column.RIDE):
        unit.add(f"rides in {ride}")
    if (count := _figure(unit, row, Column.COUNT)) not in (None, 1):
        unit.count = count
    for column, key in FIGURES.items():
        if (figure := _figure(unit, row, column)) is not None:
            unit.fields[key] = figure
    unit.waive(cell_text(row, Column.WAIVED)[:MAX_FACT])
    left = gist(row.cells[Column.STANDARD])
    unit.fields["standard"] = frozenset(key for word, key in STANDARD.items() if word in left)
    for column, key in TEXTS.items():
        if column != unit_column and row.cells[column]:
            unit.fields[key] = from_cell(row.cells[column])


def read_others(unit: UnitLine, row: CsvRow, unit_column: str) -> Iterator[str]:
    """A column may be headed by an option, and hold a tick or a count. Yields the other headers."""
    spare = [(column, row.cells[column]) for column in (Column.ITEM, TYPE) if column != unit_column]
    for header, value in (*row.others[:MAX_COLUMNS], *spare):
        count = 1 if value.lower() in TICKED else whole_number(value)
        if count is not None and unit.options.named(header):
            unit.add(f"{count}x {header[:60]}")
        elif value.lower() not in NOTHING:
            _doubt(unit, value, (header in ("#", "x", "×") and count != 1) or header == "Unit")
            yield header
    _doubt(unit, row.cells[Column.NOTES])


def _doubt(unit: UnitLine, cell: str, is_bought: bool = False) -> None:
    """A cell that is not read may still be a count, a second table's unit, men or an option."""
    details = () if unit.verbatim or not cell else unit.parser.parse(tokenize(cell[:60]))
    if is_bought or any(each.option or (each.kind is Kind.MEN and each.count) for each in details):
        unit.doubts.append(_("“{text}” is in a column that buys nothing.", text=printable(cell)))


def _figure(unit: UnitLine, row: CsvRow, column: str) -> int | None:
    cell = cell_text(row, column)
    figure = whole_number(re.sub(f"(?i){POINTS}$", "", cell[:60]))
    if cell and figure is None:
        remark = _("“{text}” under {column} is no whole number, and was left out.")
        unit.remark(remark.format(column=COLUMN_WORDS[Column(column)]), cell)
    return figure
