"""A list kept in a spreadsheet, a unit a row. Rivoli's own CSV is such a list."""

from dataclasses import replace

from ..common.tables import CsvRow, CsvTable, find_table, from_cell, whole_number
from ..engine.document.errors import printable
from ..engine.rulebook import Rulebook
from ..roster.notation import Label
from ..roster.spreadsheet import Column, RowKind
from . import facts
from .cells import DETAILS, HEADERS, SELECTOR, TYPE, read_details, read_others, read_words, said
from .draft import Draft
from .drafting import NO_SUCH_EMPLACEMENT, Drafting, OpenPlatoon
from .lines import UnitLine
from .names import names_in
from .platoons import platoon_heading
from .spelling import key_of
from .typed import TextReader

KINDS = {key_of(kind): kind for kind in RowKind}


def read_sheet(rulebook: Rulebook, text: str) -> Draft | None:
    """None if the text has no header row with a column for the units."""
    table = find_table(text, HEADERS)
    named = [c for c in (Column.ITEM, Column.NAME, TYPE) if table and c in table.columns]
    if not table or not named:
        return None
    # 'Name' may hold the units and 'Type' their categories, or the other way round.
    names, rows = names_in(rulebook), table.rows[:50]
    own = {Column.ROW, Column.ITEM} <= table.columns and any(
        key_of(row.cells[Column.ROW]) in KINDS or facts.label_of(row.cells[Column.ROW])
        for row in rows
    )
    column = max(named, key=lambda c: sum(bool(names.exactly(row.cells[c])) for row in rows))
    return _SheetReader(rulebook, table, Column.ITEM if own else column, own).read()


class _SheetReader:
    def __init__(self, rulebook: Rulebook, table: CsvTable, column: str, own: bool) -> None:
        self.rulebook, self.table, self.column, self.own = rulebook, table, column, own
        self.drafting = Drafting(rulebook, "Rivoli CSV" if own else "Spreadsheet", own)
        self.text = TextReader(self.drafting)
        self.platoons: dict[tuple[str, str], OpenPlatoon] = {}
        self.platoon: OpenPlatoon | None = None
        self.unread: dict[str, int] = {}

    def read(self) -> Draft:
        for row in self.table.above:
            self._read_as_text(row)
        for row in self.table.rows:
            kind = KINDS.get(key_of(row.cells[Column.ROW]))
            label = facts.label_of(row.cells[Column.ROW]) if self.own else None
            if label:
                self._read_fact(row, label)
            elif kind is RowKind.PLATOON:
                self._read_platoon(row)
            elif self.own or self._has_unit(row):
                self._read_unit(row)
        for header, line in list(self.unread.items())[:20]:
            column = f"The column “{printable(header)}”" if header else "A column with no header"
            self.drafting.remark(f"{column} was not read, from line {line} on.")
        return self.text.finish()

    def _read_as_text(self, row: CsvRow) -> None:
        first, *rest = filter(None, row.values)
        labelled = rest and facts.label_of(first)
        self.text.expects_units = bool(row.cells.get(self.column))
        self.text.read(
            row.line, f"{first.rstrip(':')}: {', '.join(rest)}" if labelled else row.text
        )
        self.platoon = None

    def _has_unit(self, row: CsvRow) -> bool:
        """Deals with the rows that are something else: totals, headings and further options."""
        cells, filled = row.cells, [value for value in row.values if value]
        label = facts.label_of(filled[0]) or facts.label_of(cells[self.column])
        last, known = self.text.last, names_in(self.rulebook).exactly(cells[self.column])
        # Alone in its row, a name may be a heading, unless the Platoon column gives those.
        if known and (len(filled) > 1 or Column.PLATOON in self.table.columns):
            return True
        if label is Label.TOTAL and cells[Column.POINTS]:
            facts.read_fact(self.drafting, row.line, row.text, label, cells[Column.POINTS])
        elif not cells[self.column] and cells[Column.OPTIONS] and isinstance(last, UnitLine):
            if self.drafting.admits(row.line, row.text, row.text):
                last.add(row.text)
        elif filled == [cells[Column.PLATOON]]:
            self._platoon_of(row)
        elif label or len(filled) == 1 or facts.TALLY.match(filled[0]):
            self._read_as_text(row)
        elif not cells[self.column]:
            self.drafting.skip(row.line, row.text, "It names no unit.")
        else:
            return True
        return False

    def _read_fact(self, row: CsvRow, label: Label) -> None:
        column = Column.POINTS if label is Label.TOTAL else Column.ITEM
        facts.read_fact(self.drafting, row.line, row.text, label, from_cell(row.cells[column]))
        if label is Label.FORCE:
            self.drafting.set(notes=from_cell(row.cells[Column.NOTES]))
        self._check_rest(row, column, *[Column.NOTES] * (label is Label.FORCE))

    def _read_platoon(self, row: CsvRow) -> None:
        cells = row.cells
        self.platoons = {
            key: p for key, p in self.platoons.items() if key != _key(row) or not p.line
        }
        platoon = self._platoon_of(row) or self.drafting.open_platoon()
        platoon.line, self.platoon = row.line, platoon
        name, notes = from_cell(cells[Column.NAME]), from_cell(cells[Column.NOTES])
        platoon.head = replace(platoon.head, selector=cells[Column.ITEM], name=name, notes=notes)
        self._check_rest(row, Column.PLATOON, Column.ITEM, Column.NAME, Column.NOTES)

    def _check_rest(self, row: CsvRow, *read: str) -> None:
        rest = [value for name, value in row.cells.items() if name not in (Column.ROW, *read)]
        if rest := [value for value in (*rest, *(value for _, value in row.others)) if value]:
            self.drafting.skip(row.line, ", ".join(rest), "That cell means nothing in this row.")

    def _platoon_of(self, row: CsvRow) -> OpenPlatoon | None:
        """Rows with the same platoon go together, however the sheet is sorted."""
        key = name, selector = _key(row)
        if not any(key):
            return self.platoon if row.cells[Column.ROW] != RowKind.PLATOON else None
        if key not in self.platoons:
            head = platoon_heading(self.rulebook, name[:200]) or {"name": name}
            head = {"name": ""} if name.isdigit() else head
            head |= {"selector": selector} if selector else {}
            self.platoons[key] = self.drafting.open_platoon(0, row.text, **head)
        self.platoon = self.platoons[key]
        return self.platoon

    def _read_unit(self, row: CsvRow) -> None:
        details = " ".join(row.cells[column] for column in (self.column, *DETAILS))
        if not self.drafting.admits(row.line, row.text, details):
            return
        unit = UnitLine(self.rulebook, row.line, row.text, said(row, self.column), self.own)
        if not (unit.unit.name or unit.unit.slug):
            self.drafting.skip(row.line, row.text, "It names no unit.")
            return
        read_details(unit, row, has_men=Column.MEN in self.table.columns)
        read_words(unit, row, self.column)
        for header in read_others(unit, row, self.column):
            self.unread.setdefault(header, row.line)
        if not unit.found and self.drafting.emplacement(row.line, row.text, unit):
            return
        if not unit.found and row.cells[Column.ROW] == RowKind.EMPLACEMENT:
            self.drafting.skip(row.line, row.text, NO_SUCH_EMPLACEMENT)
        else:
            self.drafting.add_unit(unit, self._platoon_of(row))
            self.text.move_to(unit)


def _key(row: CsvRow) -> tuple[str, str]:
    platoon = from_cell(row.cells[Column.PLATOON])
    return str(whole_number(platoon) or platoon), row.cells[SELECTOR]
