"""The chart as CSV: firefights and groups under one header row, stacked or side by side."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from armies.common.serializers import validated
from armies.common.tables import from_cell, read_table, write_table
from armies.common.text import FileError
from armies.engine.document import DocumentError, Fault, TooLargeError, limits
from armies.engine.translation import gettext as _

from .core.chart import Chart
from .serializers.chart import PARTS, StonneChartSerializer
from .serializers.fields import is_blank

EXAMPLE = Path(__file__).with_name("example.csv")
# The first name of each is the header that Rivoli writes, in any language.
COLUMNS = {
    "date": ("Date", "Firefight", "CG date"),
    "german_cp": ("German CP", "German points", "German CP base"),
    "german_parents": ("German parents", "German parent units"),
    "german_withdraws": ("German withdraws", "German withdrawals", "German withdraw"),
    "french_cp": ("French CP", "French points", "French CP base"),
    "french_parents": ("French parents", "French parent units"),
    "french_withdraws": ("French withdraws", "French withdrawals", "French withdraw"),
    "name": ("Group", "RG", "Reinforcement group"),
    "side": ("Side", "Nationality"),
    "parent": ("Parent", "Parent unit"),
    "cost": ("Cost", "CP cost", "Price", "Points"),
    "kind": ("Kind", "Type"),
    "b1_bis": ("B1-bis", "B1"),
    "pioniers": ("Pionier Pz 1", "Pionier"),
    "elite": ("Elite", "Elite parent"),
}
HEADERS = {key: names[0] for key, names in COLUMNS.items()}
POINTS = ("german_cp", "french_cp", "cost")
UNITS = re.compile(r"(?<=\d) ?(cps?|pts?|points?)$", re.IGNORECASE)
TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ChartSheet:
    """Its rows as typed, and the line of each, by path."""

    rows: dict[str, list[dict[str, Any]]]
    lines: dict[str, int]

    def chart(self, earlier: Chart | None = None) -> Chart:
        try:
            chart: Chart = validated(StonneChartSerializer, self.rows, earlier=earlier)
        except DocumentError as error:
            raise DocumentError(*map(self._with_line, error.faults)) from None
        return chart

    def _with_line(self, fault: Fault) -> Fault:
        row, _dot, key = fault.path.partition(".")
        if row not in self.lines:
            return Fault("", fault.message)
        line, column, message = self.lines[row], HEADERS[key], fault.message
        text = _("Line {line}, {column}: {message}", line=line, column=column, message=message)
        return Fault("", text)


def read(raw: bytes) -> ChartSheet:
    """Every column is required, so that a mistyped header can't drop a figure unnoticed."""
    if len(raw) > limits.BYTES:
        raise TooLargeError(_("The file is larger than the limit of 1 MB."))
    headers = {names[0]: (*names, key) for key, names in COLUMNS.items()}
    table = read_table(raw, headers, required=["Date", "Group"])
    if missing := [f"`{name}`" for name in headers if name not in table.columns]:
        text = _("The header row lacks {columns}. A column may be empty, not absent.")
        raise FileError(text.format(columns=", ".join(missing)))
    sheet = ChartSheet({part: [] for part in PARTS}, {})
    for row in table.rows:
        if TOTAL.fullmatch(next(filter(None, row.values), "")):
            continue
        for part, keys in PARTS.items():
            cells = {key: from_cell(row.cells[HEADERS[key]]) for key in keys if key in HEADERS}
            cells |= {key: UNITS.sub("", cells[key]) for key in POINTS if key in cells}
            # A spreadsheet fills a column of tick boxes or counts to the foot of the table.
            if any(not is_blank(c) and c.lower() not in ("0", "false") for c in cells.values()):
                sheet.lines[f"{part}[{len(sheet.rows[part])}]"] = row.line
                sheet.rows[part].append(cells)
    return sheet


def as_typed(chart: Chart) -> dict[str, list[dict[str, str]]]:
    """Each value as a player would type it."""

    def typed(key: str, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(value)
        if not value and key in ("b1_bis", "pioniers", "elite"):
            return ""
        return "yes" if value is True else str(value)

    return {
        part: [{key: typed(key, value) for key, value in row.items()} for row in rows]
        for part, rows in asdict(chart).items()
    }


def write(chart: Chart) -> str:
    rows = [row for part in as_typed(chart).values() for row in part]
    return write_table(map(row.get, HEADERS) for row in [HEADERS, *rows])


@cache
def example() -> Chart:
    return read(EXAMPLE.read_bytes()).chart()


def is_made_up(chart: Chart) -> bool:
    """True for as long as any of the example's parents is left in it."""
    return not {g.parent for g in example().groups}.isdisjoint(g.parent for g in chart.groups)
