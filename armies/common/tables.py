"""CSV as spreadsheets really save it, for any table: say which columns you want, and get rows."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import islice

from ..engine.translation import gettext_lazy as _, pgettext
from ..engine.words import folded
from .quoting import bare, quote, unquote
from .text import FileError, read_text

DELIMITERS = ",;\t|"
MAX_HEADER_ROW = 30
MAX_ROWS = 5_000
MAX_COLUMNS = 200
# A spreadsheet runs a cell that starts with a formula's sign, and shows one after ' as text.
SIGN = "[-=+@＝＋－＠']"
# One that expects another delimiter ignores our quotation marks, and starts cells inside ours.
CELL_START = r'(^|[;|\n](?:[^\S\n]|")*)'
COMMA_BEFORE_SIGN = re.compile(rf',(?=(?:[^\S\n]|")*{SIGN})')
NEEDS_QUOTES = re.compile(f'[{DELIMITERS}"\r\n]')

Headers = Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class CsvRow:
    """`cells` has every wanted column, empty if the file lacks it; `values` is the whole row.

    `others` are its filled cells in columns that were not asked for, each with its header.
    """

    line: int
    values: tuple[str, ...]
    cells: Mapping[str, str]
    others: tuple[tuple[str, str], ...] = ()

    @property
    def text(self) -> str:
        return ", ".join(value for value in self.values if value)


@dataclass(frozen=True, slots=True)
class CsvTable:
    """`columns` are the wanted ones that the file has, and `above` the rows before its header."""

    columns: frozenset[str]
    rows: tuple[CsvRow, ...]
    above: tuple[CsvRow, ...]


def read_table(raw: bytes, headers: Headers, required: Collection[str]) -> CsvTable:
    """`headers` gives each column's synonyms, best first. Its own name needs no listing."""
    table = find_table(table_text(raw, headers), headers, least=max(len(required), 1))
    if missing := [name for name in required if not table or name not in table.columns]:
        wanted = ", ".join(f"`{name}`" for name in missing)
        raise FileError(_("No header row names these columns: {columns}.", columns=wanted))
    return table or CsvTable(frozenset(), (), ())


def table_text(raw: bytes, headers: Headers) -> str:
    """The text of a CSV file, or of the sheet in a workbook that has these columns."""
    # Imported here, since it finds the sheet with `find_table`.
    from .workbooks import workbook_text

    if (text := workbook_text(raw, headers)) is None:
        return read_text(raw)
    # Only an army list gives a meaning to what is struck through.
    for row in table.rows if (table := find_table(text, headers)) else ():
        if any("~~" in cell for cell in row.cells.values()):
            message = _("Row {line} has text that is struck through. Delete it, or make it plain.")
            raise FileError(message.format(line=row.line))
    return text


def find_table(text: str, headers: Headers, least: int = 2) -> CsvTable | None:
    """None unless one of the first rows names at least `least` of the columns.

    Cells are trimmed. Empty rows, rules and repeats of the header are left out.
    """
    lines, delimiters = [f"{line}\n" for line in text.split("\n")], DELIMITERS
    if declared := re.match(r'"?sep=(.)"?[,;\s]*$', lines[0], re.IGNORECASE):
        lines[0], delimiters = "\n", declared[1].replace('"', ",")
    found = _find_header(lines, delimiters, headers)
    if not found or len(found[2]) < least:
        return None
    start, delimiter, indexes = found
    records = list(islice(_records(lines, start, delimiter), MAX_ROWS + 2))
    if len(records) > MAX_ROWS + 1:
        raise FileError(_("The limit is {limit:,} rows.", limit=MAX_ROWS))
    (_line, header), *body = records
    above = [CsvRow(n, _split(line, delimiter), {}) for n, line in enumerate(lines[:start], 1)]
    taken, titles = set(indexes.values()), dict(enumerate(header))

    def read_row(line: int, values: tuple[str, ...]) -> CsvRow:
        cells = {name: values[index] for name, index in indexes.items() if index < len(values)}
        others = [(titles.get(n, ""), v) for n, v in enumerate(values) if v and n not in taken]
        return CsvRow(line, values, dict.fromkeys(headers, "") | cells, tuple(others))

    return CsvTable(
        columns=frozenset(indexes),
        rows=tuple(read_row(n, row) for n, row in body if row != header),
        above=tuple(row for row in above if row.text),
    )


def whole_number(cell: str) -> int | None:
    """'1,200', '1 200', '1.200', '1200,00' and '1.2E+03' are all 1200. None for anything else."""
    plain = unicodedata.normalize("NFKC", cell[:40]).strip().removeprefix("+")
    if re.fullmatch(r"[0-9]([.,][0-9]+)?[eE]\+?0?[0-8]", plain):
        value = Decimal(plain.replace(",", "."))
        return None if value % 1 else int(value)
    plain = re.sub(r"[.,]00?$", "", plain)
    whole = re.fullmatch(r"[0-9]{1,9}|[1-9][0-9]{0,2}([,. '’][0-9]{3}){1,2}", plain)
    return int(re.sub(r"\D", "", plain)) if whole else None


def write_table(rows: Iterable[Iterable[str | int | None]]) -> str:
    """Serve it as UTF-8, as it is: it has the byte-order mark and CRLF that Excel wants."""
    # Translators: what this language's spreadsheets put between cells, "," or ";".
    delimiter = pgettext("CSV delimiter", ",")

    def field(value: str | int | None) -> str:
        if not isinstance(value, str):
            return "" if value is None else str(value)
        text = as_cell(value, delimiter)
        # The csv module quotes for its own delimiter only, and LibreOffice splits at several.
        return in_quotes(text) if NEEDS_QUOTES.search(text) else text

    return "\ufeff" + "".join(delimiter.join(map(field, row)) + "\r\n" for row in rows)


def in_quotes(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def as_cell(text: str, delimiter: str = ",") -> str:
    """Text that no spreadsheet will run, and that survives being trimmed."""
    joined = text.replace("\n", " ")
    if delimiter != "," and COMMA_BEFORE_SIGN.search(text):
        # `from_cell` leaves an apostrophe after a comma, so the comma is escaped instead.
        text = COMMA_BEFORE_SIGN.sub(r"\\u002c", quote(text))
    elif bare(joined) != joined:
        text = quote(text)
    return re.sub(f"{CELL_START}(?={SIGN})", r"\1'", text)


def from_cell(cell: str) -> str:
    """Undoes `as_cell`, whether or not a spreadsheet has since taken off the apostrophe."""
    text = re.sub(f"{CELL_START}'(?={SIGN})", r"\1", cell)
    return unquote(text) if text.startswith("“") else text


def _find_header(
    lines: list[str], delimiters: str, headers: Headers
) -> tuple[int, str, dict[str, int]] | None:
    """The first line, and the delimiter, that name the most columns."""
    filled = (index for index, line in enumerate(lines) if line.strip(f"{DELIMITERS} \n"))
    tries = [
        (index, delimiter, _column_indexes(_split(lines[index][:5000], delimiter), headers))
        for index in islice(filled, MAX_HEADER_ROW)
        for delimiter in delimiters
    ]
    return max(tries, key=lambda each: len(each[2]), default=None)


def _column_indexes(row: Sequence[str], headers: Headers) -> dict[str, int]:
    keys = [_key(cell) for cell in row[:MAX_COLUMNS]]
    indexes: dict[str, int] = {}
    for name, synonyms in headers.items() if any(keys) else ():
        for key in map(_key, (name, *synonyms)):
            if key in keys and keys.index(key) not in indexes.values():
                indexes[name] = keys.index(key)
                break
    return indexes


@lru_cache(maxsize=1024)
def _key(header: str) -> str:
    """'Cost (pts)', ' COST ' and 'cost:' are one header."""
    return re.sub(r"\(.*\)|[\W_]", "", folded(header[:60]))


def _split(line: str, delimiter: str) -> tuple[str, ...]:
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter), [])
    return tuple(cell.strip() for cell in cells)


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    first = start
    try:
        for row in reader:
            end = start + reader.line_num
            if end - first > 1:
                _check_quotes(lines[first:end], delimiter, first + 1)
            if any(cell.strip("-:= \t\n\xa0") for cell in row):
                yield first + 1, tuple(cell.strip() for cell in row)
            first = end
    except csv.Error:
        message = _("Line {line} has a cell that is too long, or an unclosed quotation mark.")
        raise FileError(message.format(line=first + 1)) from None


def _check_quotes(lines: list[str], delimiter: str, number: int) -> None:
    """One stray quotation mark would otherwise swallow the rows after it."""
    unpadded = [re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', line) for line in lines]
    try:
        list(csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        message = _("Line {line} opens a quotation mark that is not closed.", line=number)
        raise FileError(message) from None
