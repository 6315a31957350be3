"""The cells of a workbook's sheets, read by openpyxl at a bounded cost."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO, Any, NamedTuple

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring

from ..engine.document import DocumentError, TooLargeError, limits
from ..engine.translation import gettext_lazy as _
from .tables import MAX_COLUMNS, MAX_ROWS
from .text import FileError

MAX_FILES = 500
MAX_BYTES = 4 * limits.BYTES
MAX_CELLS = 10_000
# Cost is counted in a sheet's XML tags. A cell comes to about four, and other things as follows.
MAX_COST = 4 * MAX_CELLS
SHEET_COST, OTHER_TAG_COST, CHARACTERS_A_TAG = 500, 2, 16
# Google Sheets writes out a thousand rows of cells that have nothing but a style.
BLANK_CELL = re.compile(rb'<c r="\w+"(?: [st]="\w+")* ?(?:/>|></c>)')
LINE_BREAK = re.compile(r"(?:[,;]?(?:[\r\n]|_x000[AD]_) *)+")
TOO_LARGE = _(
    "The workbook is over the limit of about {cells:,} cells (fewer if their text is long), "
    "{rows:,} rows, {columns} columns or {size} MB unpacked. "
    "Copy the list to a new workbook, or save it as CSV.",
    cells=MAX_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, size=MAX_BYTES // limits.BYTES,
)  # fmt: skip
DAMAGED = _("The workbook is damaged. Save it again, as .xlsx or as CSV.")


class Style(NamedTuple):
    is_struck: bool = False
    date_format: str = ""


@dataclass
class Sheet:
    """`rows` has the filled cells, by the numbers of their row and column. `dates` has formats."""

    title: str
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    merged: list[tuple[int, int, str]] = field(default_factory=list)
    dates: dict[tuple[int, int], str] = field(default_factory=dict)
    uncalculated: list[tuple[int, int]] = field(default_factory=list)

    def text(self, quoting: bool = False) -> str:
        first, lines = min(map(min, self.rows.values())), [""] * max(self.rows)
        for number, row in self.rows.items():
            cells = [""] * (max(row) - first + 1)
            for column, cell in row.items():
                is_quoted = quoting and cell.lstrip().startswith('"')
                cells[column - first] = '"' + cell.replace('"', '""') + '"' if is_quoted else cell
            lines[number - 1] = "\t".join(cells)
        return "\n".join(lines)

    @staticmethod
    def address(row: int, column: int) -> str:
        return f"{get_column_letter(column)}{row}"

    def fill_down(self, numbers: set[int]) -> None:
        """Gives these rows the value of each cell that is merged down into them."""
        for number, column, value in self.merged:
            if number in numbers:
                self.rows[number].setdefault(column, value)


class _Archive(zipfile.ZipFile):
    """Counts each part before it is parsed. Pictures are never opened, and so cost nothing."""

    size, cost = 0, 0.0

    def spend(self, cost: float) -> None:
        self.cost += cost
        if self.size > MAX_BYTES or self.cost > MAX_COST:
            raise TooLargeError(TOO_LARGE)

    def part(self, name: str, tag_cost: int = 1) -> bytes:
        # zipfile can stop these part-way. It would unpack a bzip2 or LZMA bomb whole.
        if self.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(DAMAGED)
        with super().open(name) as file:
            xml = file.read(MAX_BYTES + 1)
        self.size += len(xml)
        xml = BLANK_CELL.sub(b"", xml)
        tags = xml.count(b"<") - xml.count(b"</") + xml.count(b"=") / 4
        # A run of formatted text gets a font of its own, which is slow to make.
        self.spend(tag_cost * tags + 3 * xml.count(b"rPr"))
        return xml

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        return io.BytesIO(self.part(name, OTHER_TAG_COST))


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
        styles = _styles(reader.archive)
        sheets = [
            _sheet(reader, styles, sheet.name, part.target)
            for sheet, part in reader.parser.find_sheets()
            if sheet.state == "visible"
        ]
    except DocumentError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a bad file.
        raise FileError(DAMAGED) from error
    return [sheet for sheet in sheets if sheet.rows]


def _styles(archive: _Archive) -> list[Style]:
    """openpyxl's own reader can take minutes over one long number format."""
    if ARC_STYLE not in archive.namelist():
        return []
    root = fromstring(archive.part(ARC_STYLE))
    strikes = (font.find("{*}strike") for font in root.iterfind("{*}fonts/{*}font"))
    struck = [each is not None and each.get("val") not in ("0", "false") for each in strikes]
    codes = {str(key): code for key, code in BUILTIN_FORMATS.items()}
    for each in root.iterfind("{*}numFmts/{*}numFmt"):
        codes[each.attrib["numFmtId"]] = each.attrib["formatCode"][:60]
    dates = {key: code.lower() for key, code in codes.items() if is_date_format(code)}
    return [
        Style(struck[int(xf.get("fontId", 0))], dates.get(xf.get("numFmtId", "0"), ""))
        for xf in root.iterfind("{*}cellXfs/{*}xf")
    ]


def _sheet(reader: Any, styles: list[Style], title: str, path: str) -> Sheet:
    sheet, archive = Sheet(title), reader.archive
    archive.spend(SHEET_COST)
    root = fromstring(archive.part(path))
    dated = {number for number, style in enumerate(styles) if style.date_format}
    parser: Any = WorkSheetParser(
        root, reader.shared_strings, True, reader.wb.epoch, dated, rich_text=True
    )
    for xml in root.iterfind("{*}sheetData/{*}row"):
        for element, cell in zip(xml, parser.parse_row(xml)[1], strict=True):
            row, column, kind = cell["row"], cell["column"], cell["data_type"]
            style = styles[cell["style_id"]] if styles else Style()
            if cell["value"] is None and kind == "n" and element.find("{*}f") is not None:
                sheet.uncalculated.append((row, column))
                cell["value"] = "="
            if not (text := _text(archive, cell["value"], style)):
                continue
            if not (0 < row <= MAX_ROWS and column <= MAX_COLUMNS):
                raise TooLargeError(TOO_LARGE)
            if kind == "d":
                sheet.dates[row, column] = style.date_format
            sheet.rows.setdefault(row, {})[column] = text
    archive.spend(sum(map(max, sheet.rows.values())) / CHARACTERS_A_TAG)
    for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
        bounds: Any = range_boundaries(merge.get("ref"))
        column, top, _right, bottom = bounds
        if text := sheet.rows.get(top, {}).get(column, ""):
            below = range(top + 1, min(bottom, MAX_ROWS) + 1)
            archive.spend(len(below) * (1 + len(text) / CHARACTERS_A_TAG))
            sheet.merged += [(row, column, text) for row in below]
    return sheet


def _text(archive: _Archive, value: object, style: Style) -> str:
    """What is struck through goes between ~~, as in a typed list."""
    if isinstance(value, float):
        value = f"{value:.12g}"
    elif isinstance(value, datetime):
        value = str(value).removesuffix(" 00:00:00")
    text = ""
    for run in value if isinstance(value, CellRichText) else [] if value is None else [value]:
        # Any number of cells may share one long text.
        archive.spend(0.5 + len(words := str(run)) / CHARACTERS_A_TAG)
        is_struck = run.font.strike if isinstance(run, TextBlock) else style.is_struck
        text += f"~~{words}~~" if is_struck and words.strip() else words
    return LINE_BREAK.sub(", ", text.rstrip().lstrip("\r\n")).replace("\t", " ")
