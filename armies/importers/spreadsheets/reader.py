"""Decides what each row of a spreadsheet is."""

from dataclasses import replace

from ...common.tables import CsvRow, CsvTable, find_table, from_cell, whole_number
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext_lazy as _
from ...roster import notation
from ...roster.notation import Label
from ...roster.spreadsheet import Column, RowKind
from ..draft import DraftForce, DraftPlatoon
from ..limits import NO_SUCH_EMPLACEMENT
from ..names.scopes import as_scope
from ..names.spelling import key_of
from ..names.units import unit_names
from ..names.vocabulary import export_words, own_words, per_language
from ..typed import facts
from ..typed.draft_builder import DraftBuilder, PlatoonBuilder
from ..typed.reader import NO_UNIT, STRUCK_OUT, TextReader
from ..typed.titles import platoon_heading
from ..typed.tokens import tokenize
from ..typed.unit_line import UnitLine
from .cells import DETAILS, SELECTOR, TYPE, cell_text, headers_in, read_details, read_others

KINDS = {key_of(kind): kind for kind in RowKind}
UNREAD_COLUMN = _("The column “{header}” was not read, from line {line} on.")
UNREAD_BLANK_COLUMN = _("A column with no header was not read, from line {line} on.")


def read_sheet(rulebook: Rulebook, text: str) -> DraftForce | None:
    """None if the text has no header row with a column for the units."""
    table = find_table(text, headers_in(as_scope(rulebook).dictionaries))
    named = [c for c in (Column.ITEM, Column.NAME, TYPE) if table and c in table.columns]
    if not table or not named:
        return None
    # 'Name' may hold the units and 'Type' their categories, or the other way round.
    rows = table.rows[:50]
    is_export = {Column.ROW, Column.ITEM} <= table.columns and any(
        _kind(row) or facts.label_of(row.cells[Column.ROW]) for row in rows
    )
    if is_export:
        return _SheetReader(rulebook, table, Column.ITEM, is_export).read()
    names = unit_names(rulebook)
    column = max(named, key=lambda c: sum(bool(names.exactly(row.cells[c])) for row in rows))
    return _SheetReader(rulebook, table, column, is_export).read()


class _SheetReader:
    def __init__(self, rulebook: Rulebook, table: CsvTable, column: str, is_export: bool) -> None:
        self.rulebook, self.table, self.column = rulebook, table, column
        format = _("Rivoli CSV") if is_export else _("Spreadsheet")
        self.builder = DraftBuilder(rulebook, str(format), is_export)
        self.text = TextReader(self.builder)
        self.platoons: dict[tuple[str, str], PlatoonBuilder] = {}
        self.platoon: PlatoonBuilder | None = None
        self.unread: dict[str, int] = {}

    def read(self) -> DraftForce:
        for row in self.table.above:
            self._read_as_text(row)
        # However an export is sorted, its side is known before its selectors and army rules.
        sides = export_words(Label.SIDE)
        for row in sorted(self.table.rows, key=lambda row: row.cells[Column.ROW] not in sides):
            if self.builder.is_export and (label := facts.label_of(row.cells[Column.ROW])):
                self._read_fact(row, label)
            elif _kind(row) is RowKind.PLATOON:
                self._read_platoon(row)
            elif self.builder.is_export or self._has_unit(row):
                self._read_unit(row)
        for header, line in list(self.unread.items())[:20]:
            remark = UNREAD_COLUMN if header else UNREAD_BLANK_COLUMN
            self.builder.remark(remark.format(header=printable(header), line=line))
        return self.text.finish()

    def _read_as_text(self, row: CsvRow) -> None:
        first, *rest = filter(None, row.values)
        labelled = rest and facts.label_of(first)
        text = f"{first.rstrip(':')}: {', '.join(rest)}" if labelled else row.text
        self.text.expects_units = bool(row.cells.get(self.column))
        self.text.read(row.line, text)
        self.platoon = None

    def _has_unit(self, row: CsvRow) -> bool:
        """Deals with the rows that are something else: totals, headings and further options."""
        cells, filled = row.cells, [value for value in row.values if value]
        label = facts.label_of(filled[0]) or facts.label_of(cells[self.column])
        last, known = self.text.last, unit_names(self.rulebook).exactly(cells[self.column])
        # Alone in its row, a name may be a heading, unless the Platoon column gives those.
        if known and (len(filled) > 1 or Column.PLATOON in self.table.columns):
            return True
        if label is Label.TOTAL and cells[Column.POINTS]:
            facts.read_fact(self.builder, row.line, row.text, label, cells[Column.POINTS])
        elif not cells[self.column] and cells[Column.OPTIONS] and isinstance(last, UnitLine):
            if self.builder.accepts(row.line, row.text, row.text):
                last.add(row.text)
        elif filled == [cells[Column.PLATOON]]:
            self._platoon_of(row)
        elif label or len(filled) == 1 or facts.TALLY.match(filled[0]):
            self._read_as_text(row)
        elif not cells[self.column]:
            self.builder.skip(row.line, row.text, NO_UNIT)
        else:
            return True
        return False

    def _read_fact(self, row: CsvRow, label: Label) -> None:
        column = Column.POINTS if label is Label.TOTAL else Column.ITEM
        value = from_cell(row.cells[column])
        facts.read_fact(self.builder, row.line, row.text, label, value, row.cells[Column.ROW])
        if label is Label.FORCE:
            self.builder.set(notes=from_cell(row.cells[Column.NOTES]))
        self._check_rest(row, column, *[Column.NOTES] * (label is Label.FORCE))

    def _read_platoon(self, row: CsvRow) -> None:
        cells = row.cells
        if (earlier := self.platoons.get(_key(row))) and earlier.head.line:
            del self.platoons[_key(row)]
        self.platoon = platoon = self._platoon_of(row) or self.builder.open_platoon()
        item, name, notes = (from_cell(cells[c]) for c in (Column.ITEM, Column.NAME, Column.NOTES))
        if exact := notation.selector_named(self.rulebook, self.builder.draft.side, item):
            item = exact.slug
        platoon.head = replace(platoon.head, selector=item, name=name, notes=notes, line=row.line)
        self._check_rest(row, Column.PLATOON, Column.ITEM, Column.NAME, Column.NOTES)

    def _check_rest(self, row: CsvRow, *read: str) -> None:
        rest = [value for name, value in row.cells.items() if name not in (Column.ROW, *read)]
        if rest := [value for value in (*rest, *(value for _header, value in row.others)) if value]:
            self.builder.skip(row.line, ", ".join(rest), _("That cell means nothing in this row."))

    def _platoon_of(self, row: CsvRow) -> PlatoonBuilder | None:
        """Rows with the same platoon go together, however the sheet is sorted."""
        key = name, selector = _key(row)
        if not any(key):
            return self.platoon if _kind(row) is not RowKind.PLATOON else None
        if key not in self.platoons:
            head = platoon_heading(self.rulebook, tokenize(name[:200]))
            head = head or DraftPlatoon(name="" if name.isdigit() else name)
            head = replace(head, selector=selector or head.selector)
            self.platoons[key] = self.builder.open_platoon(row.text, head)
        self.platoon = self.platoons[key]
        return self.platoon

    def _read_unit(self, row: CsvRow) -> None:
        details = " ".join(row.cells[column] for column in (self.column, *DETAILS))
        if not self.builder.accepts(row.line, row.text, details):
            return
        name = cell_text(row, self.column)
        unit = UnitLine(self.rulebook, row.line, row.text, name, self.builder.is_export)
        if not unit.name:
            reason = STRUCK_OUT if name != from_cell(row.cells[self.column]) else NO_UNIT
            self.builder.skip(row.line, row.text, reason if name else NO_UNIT)
            return
        read_details(unit, row, self.column)
        for header in read_others(unit, row, self.column):
            self.unread.setdefault(header, row.line)
        if unit.is_emplacement:
            self.builder.add_emplacements(unit, whole_number(row.cells[Column.COUNT]))
        elif not unit.found and _kind(row) is RowKind.EMPLACEMENT:
            self.builder.skip(row.line, row.text, NO_SUCH_EMPLACEMENT)
        else:
            self.builder.add_unit(unit, self._platoon_of(row))
            self.text.move_to(unit)


def _kind(row: CsvRow) -> RowKind | None:
    cell = row.cells[Column.ROW]
    return KINDS.get(key_of(cell)) or _translated_kinds().get(notation.gist(cell))


@per_language
def _translated_kinds() -> dict[str, RowKind]:
    return {notation.gist(word): kind for kind in RowKind for word in own_words("export", kind)}


def _key(row: CsvRow) -> tuple[str, str]:
    platoon = from_cell(row.cells[Column.PLATOON])
    return str(whole_number(platoon) or platoon), row.cells[SELECTOR]
