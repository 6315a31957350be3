"""An .xlsx workbook as the text that copying its list and pasting it would give."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ..engine import words
from ..engine.document.errors import quoted
from ..engine.translation import gettext_lazy as _
from .tables import CsvTable, Headers, find_table
from .text import FileError

if TYPE_CHECKING:
    from .worksheets import Sheet

# A Word document keeps a workbook inside it for each of its charts.
XLSX = re.compile(rb"(?s)PK\x03\x04(?!.*word/document).*xl/work(book|sheets/sheet)\d?\.xml")
# A row with nothing in these columns only continues the one above.
SUBJECTS = ("item", "name", "type")
SEVERAL = _("The list could be on sheet {names}. Hide or delete the other sheets, and save again.")
A_DATE = _(
    "Cell {cell} holds a date, which is what a spreadsheet makes of a name such as 7/1. "
    "Format the cell as text, and type it again."
)
NO_RESULT = _(
    "The formula in cell {cell} has no saved result. Open the workbook in a spreadsheet program, "
    "and save it again."
)


def workbook_text(
    raw: bytes, headers: Headers, is_list: Callable[[str], bool] = lambda text: False
) -> str | None:
    """A line for each row, with tabs between its cells. None if the bytes are no .xlsx.

    A sheet holds a list if it has a table with `headers`, or if `is_list` says so of its text.
    """
    if not XLSX.match(raw):
        return None
    # Imported here, since openpyxl is slow to load and most processes never read a workbook.
    from .worksheets import visible_sheets

    sheets = [(each, find_table(each.text(quoting=True), headers)) for each in visible_sheets(raw)]
    if not sheets:
        raise FileError(_("The workbook is empty, apart from any hidden sheets."))
    lists = [(s, table) for s, table in sheets if (table.rows if table else is_list(s.text()))]
    (sheet, table), *others = lists = lists or sheets
    if others:
        names = words.listed((quoted(each.title) for each, _table in lists[:10]), "or")
        raise FileError(SEVERAL.format(names=names))
    _refuse_lost_values(sheet, table)
    if table:
        sheet.fill_down({row.line for row in table.rows if _has_subject(row.cells)})
    return sheet.text(quoting=bool(table))


def _has_subject(cells: Mapping[str, str]) -> bool:
    return any(cell for name, cell in cells.items() if name.lower() in SUBJECTS)


def _refuse_lost_values(sheet: "Sheet", table: CsvTable | None) -> None:
    if sheet.uncalculated:
        raise FileError(NO_RESULT.format(cell=sheet.uncalculated[0]))
    rows = {row.line: row.cells for row in table.rows} if table else {}
    for (row, column), shown in sheet.dates.items():
        text = sheet.rows[row][column]
        read_as = {name.lower() for name, cell in rows.get(row, {}).items() if cell == text}
        # With no columns to go by, a date that was meant is one shown with its day and its year.
        is_lost = bool(read_as - {"notes"}) if table else not {"d", "y"} <= set(shown)
        if is_lost and not text.startswith("~~"):
            raise FileError(A_DATE.format(cell=sheet.address(row, column)))
