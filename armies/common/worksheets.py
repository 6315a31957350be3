"""The cells of a workbook's sheets, as openpyxl reads them."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries

from ..engine.document import DocumentError, TooLargeError, limits
from ..engine.translation import gettext_lazy as _
from .tables import MAX_COLUMNS, MAX_ROWS, in_quotes
from .text import ZIP_METHODS, FileError

MAX_FILES = 100
MAX_SHEETS = 20
MAX_MERGED = 500
MAX_BYTES = 4 * limits.BYTES
MAX_CELLS = 15_000
TAGS_A_CELL = 3
LINE_BREAK = re.compile(r"(?:[,;]?(?:[\r\n]|_x000[AD]_) *)+")
FILLED = re.compile(r'<c r="([A-Z]+)(\d+)"[^<>]*><[fvi]')
# The read-only mode shows neither of these, so they are looked for in the sheet's XML.
MERGED = re.compile(r'<mergeCell ref="(\w+:\w+)"')
UNCALCULATED = re.compile(
    r'<c r="(\w+)"(?: s="\d+"| t="n")*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
TOO_LARGE = _(
    "The workbook is over the limit of about {cells:,} cells, {merged} merged ranges, {rows:,} "
    "rows, {columns} columns, {sheets} sheets or {size} MB unpacked. "
    "Copy the list to a new workbook, or save it as CSV.",
    cells=MAX_CELLS, merged=MAX_MERGED, sheets=MAX_SHEETS,
    rows=MAX_ROWS, columns=MAX_COLUMNS, size=MAX_BYTES // limits.BYTES,
)  # fmt: skip
DAMAGED = _("The workbook is damaged. Save it again, as .xlsx or as CSV.")


@dataclass
class Sheet:
    """`rows` has the filled cells, by the numbers of their row and column. `dates` has formats."""

    title: str
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    merged: list[tuple[range, int, str]] = field(default_factory=list)
    dates: dict[tuple[int, int], str] = field(default_factory=dict)
    uncalculated: list[str] = field(default_factory=list)

    def text(self, quoting: bool = False) -> str:
        first, lines = min(map(min, self.rows.values())), [""] * max(self.rows)
        for number, row in self.rows.items():
            cells = [""] * (max(row) - first + 1)
            for column, cell in row.items():
                is_quoted = quoting and cell.lstrip().startswith('"')
                cells[column - first] = in_quotes(cell) if is_quoted else cell
            lines[number - 1] = "\t".join(cells)
        return "\n".join(lines)

    @staticmethod
    def address(row: int, column: int) -> str:
        return f"{get_column_letter(column)}{row}"

    def fill_down(self, numbers: set[int]) -> None:
        """Gives these rows the value of each cell that is merged down into them."""
        for rows, column, value in self.merged:
            for number in numbers.intersection(rows[: max(self.rows)]):
                self.rows[number].setdefault(column, value)


def visible_sheets(raw: bytes) -> list[Sheet]:
    """Those with anything on them. Raises FileError or TooLargeError."""
    try:
        _check_size(raw)
        workbook = load_workbook(io.BytesIO(raw), read_only=True, data_only=True, rich_text=True)
        visible = [each for each in workbook.worksheets if each.sheet_state == "visible"]
        if len(visible) > MAX_SHEETS:
            raise TooLargeError(TOO_LARGE)
        sheets = list(map(_sheet, visible))
    except DocumentError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a bad file.
        raise FileError(DAMAGED) from error
    return [sheet for sheet in sheets if sheet.rows]


def _check_size(raw: bytes) -> None:
    """Pictures are never opened, and so don't count."""
    archive = zipfile.ZipFile(io.BytesIO(raw))
    parts = [each for each in archive.infolist() if "media/" not in each.filename]
    if len(parts) > MAX_FILES or sum(part.file_size for part in parts) > MAX_BYTES:
        raise TooLargeError(TOO_LARGE)
    if any(part.compress_type not in ZIP_METHODS for part in parts):
        raise FileError(DAMAGED)
    xml = b"".join(archive.open(part).read(part.file_size) for part in parts)
    if xml.count(b"<") - xml.count(b"</") > MAX_CELLS * TAGS_A_CELL:
        raise TooLargeError(TOO_LARGE)


def _sheet(worksheet: Any) -> Sheet:
    xml, size = worksheet._get_source().read().decode(errors="replace"), 0
    sheet = Sheet(worksheet.title, uncalculated=UNCALCULATED.findall(xml))
    # The size that a sheet states may be too small, or vast.
    filled, merged = FILLED.findall(xml), MERGED.findall(xml)
    rows = max((int(row) for _column, row in filled), default=MAX_ROWS)
    columns = max((column_index_from_string(c) for c, _row in filled), default=MAX_COLUMNS)
    if rows > MAX_ROWS or columns > MAX_COLUMNS or len(merged) > MAX_MERGED:
        raise TooLargeError(TOO_LARGE)
    cells = chain.from_iterable(worksheet.iter_rows(1, rows, 1, columns))
    for cell in (cell for cell in cells if cell.value is not None):
        if text := _text(cell.value, cell.font.strike):
            sheet.rows.setdefault(cell.row, {})[cell.column] = text
            if cell.data_type == "d":
                sheet.dates[cell.row, cell.column] = cell.number_format.lower()
            # Any number of cells may share one long text.
            size += len(text)
            if size > limits.BYTES:
                raise TooLargeError(TOO_LARGE)
    bounds: Any = map(range_boundaries, merged)
    for column, top, _right, bottom in bounds:
        if text := sheet.rows.get(top, {}).get(column, ""):
            sheet.merged.append((range(top + 1, bottom + 1), column, text))
    return sheet


def _text(value: object, is_struck: bool) -> str:
    """What is struck through goes between ~~, as in a typed list."""
    if isinstance(value, float):
        value = f"{value:.12g}"
    elif isinstance(value, datetime):
        value = str(value).removesuffix(" 00:00:00")
    text = ""
    for run in value if isinstance(value, CellRichText) else [value]:
        is_out = run.font.strike if isinstance(run, TextBlock) else is_struck
        text += f"~~{run}~~" if is_out and str(run).strip() else str(run)
    return LINE_BREAK.sub(", ", text.rstrip().lstrip("\r\n")).replace("\t", " ")
