"""The cells of a workbook's sheets, read by openpyxl at a bounded cost."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from typing import IO, Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.xml.functions import fromstring

from ..engine.document import DocumentError, TooLargeError, limits
from ..engine.translation import gettext_lazy as _
from .tables import MAX_COLUMNS, MAX_ROWS
from .text import FileError

MAX_FILES = 500
MAX_BYTES = 4 * limits.BYTES
MAX_CELLS = 10_000
# A cell takes two tags. One of styles or of text costs openpyxl as much as several of those.
MAX_TAGS, DEAR_TAG = 4 * MAX_CELLS, 3
# Google Sheets writes out a thousand rows of cells that have nothing but a style.
BLANK_CELL = re.compile(rb'<c r="\w+"(?: [st]="\w+")* ?(?:/>|></c>)')
LINE_BREAK = re.compile(r"(?:[,;]?(?:[\r\n]|_x000[AD]_) *)+")
TOO_LARGE = _(
    "The workbook is over the limit of about {cells:,} cells (fewer if it has many styles), "
    "{rows:,} rows, {columns} columns or {size} MB unpacked. "
    "Copy the list to a new workbook, or save it as CSV.",
    cells=MAX_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, size=MAX_BYTES // limits.BYTES,
)  # fmt: skip
DAMAGED = _("The workbook is damaged. Save it again, as .xlsx or as CSV.")


@dataclass
class Sheet:
    """`rows` has the filled cells, by the numbers of their row and column."""

    title: str
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    merged: list[tuple[int, int, str]] = field(default_factory=list)
    dates: list[ReadOnlyCell] = field(default_factory=list)
    uncalculated: list[ReadOnlyCell] = field(default_factory=list)

    def text(self, quoting: bool = False) -> str:
        first, lines = min(map(min, self.rows.values())), [""] * max(self.rows)
        for number, row in self.rows.items():
            cells = [""] * (max(row) - first + 1)
            for column, cell in row.items():
                is_quoted = quoting and cell.startswith('"')
                cells[column - first] = '"' + cell.replace('"', '""') + '"' if is_quoted else cell
            lines[number - 1] = "\t".join(cells)
        return "\n".join(lines)

    def fill_down(self, numbers: set[int]) -> None:
        """Gives these rows the value of each cell that is merged down into them."""
        for number, column, value in self.merged:
            if number in numbers:
                self.rows[number].setdefault(column, value)


class _Archive(zipfile.ZipFile):
    """Counts each part before it is parsed. Pictures are never opened, and so cost nothing."""

    size = tags = 0

    def spend(self, size: int = 0, tags: int = 0) -> None:
        self.size, self.tags = self.size + size, self.tags + tags
        if self.size > MAX_BYTES or self.tags > MAX_TAGS:
            raise TooLargeError(TOO_LARGE)

    def part(self, name: str, weight: int) -> bytes:
        # zipfile can stop these part-way. It would unpack a bzip2 or LZMA bomb whole.
        if self.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(DAMAGED)
        with super().open(name) as file:
            xml = file.read(MAX_BYTES + 1)
        self.spend(size=len(xml))
        xml = BLANK_CELL.sub(b"", xml)
        self.spend(tags=weight * (xml.count(b"<") - xml.count(b"</") + xml.count(b"=") // 4))
        return xml

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        return io.BytesIO(self.part(name, DEAR_TAG))


def visible_sheets(raw: bytes) -> list[Sheet]:
    """Those with anything on them. Raises FileError or TooLargeError."""
    if raw.count(b"PK\x01\x02") > MAX_FILES:
        raise TooLargeError(TOO_LARGE)
    try:
        # load_workbook would also read every chart and hidden sheet, but not the merged cells.
        reader: Any = ExcelReader(io.BytesIO(raw), read_only=True, keep_links=False, rich_text=True)
        reader.archive = _Archive(io.BytesIO(raw))
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        found = reader.parser.find_sheets()
        sheets = [_sheet(reader, s.name, part.target) for s, part in found if s.state == "visible"]
    except DocumentError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a bad file.
        raise FileError(DAMAGED) from error
    return [sheet for sheet in sheets if sheet.rows]


def _sheet(reader: Any, title: str, path: str) -> Sheet:
    sheet, book, archive = Sheet(title), reader.wb, reader.archive
    root, styled = fromstring(archive.part(path, 1)), Worksheet(book)
    parser: Any = WorkSheetParser(
        root, reader.shared_strings, True, book.epoch, book._date_formats, rich_text=True
    )
    for row in root.iterfind("{*}sheetData/{*}row"):
        for element, read in zip(row, parser.parse_row(row)[1], strict=True):
            cell = ReadOnlyCell(styled, **read)
            if cell.value is None and cell.data_type == "n" and element.find("{*}f") is not None:
                sheet.uncalculated.append(cell)
                text = "="
            elif not (text := _text(archive, cell)):
                continue
            if not (0 < cell.row <= MAX_ROWS and cell.column <= MAX_COLUMNS):
                raise TooLargeError(TOO_LARGE)
            if cell.data_type == "d":
                sheet.dates.append(cell)
            sheet.rows.setdefault(cell.row, {})[cell.column] = text
    for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
        bounds: Any = range_boundaries(merge.get("ref"))
        column, top, _right, bottom = bounds
        if value := sheet.rows.get(top, {}).get(column):
            below = range(top + 1, min(bottom, MAX_ROWS) + 1)
            archive.spend(size=len(below) * len(value), tags=len(below))
            sheet.merged += [(number, column, value) for number in below]
    return sheet


def _text(archive: _Archive, cell: Any) -> str:
    """What is struck through goes between ~~, as in a typed list."""
    value = "" if cell.value is None else cell.value
    if isinstance(value, float):
        value = f"{value:.12g}"
    elif cell.data_type == "d":
        value = str(value).removesuffix(" 00:00:00")
    text = ""
    for run in value if isinstance(value, CellRichText) else [value]:
        # Any number of cells may share one long text.
        archive.spend(size=len(str(run)))
        font = run.font if isinstance(run, TextBlock) else cell.font
        text += f"~~{run}~~" if font.strike and str(run).strip() else str(run)
    return LINE_BREAK.sub(", ", text.rstrip().lstrip("\r\n")).replace("\t", " ")
