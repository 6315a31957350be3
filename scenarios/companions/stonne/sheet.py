"""The chart as CSV: firefights and groups under one header row, stacked or side by side."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.utils.translation import get_language

from armies.common.languages import ENGLISH
from armies.common.serializers import validated
from armies.common.tables import from_cell, read_table, write_table
from armies.common.text import FileError
from armies.engine.document import DocumentError, Fault, TooLargeError, limits
from armies.engine.translation import gettext as _, pgettext_lazy

from .core.chart import Chart
from .core.example import PARENT_NAMES, PARENTS
from .serializers.chart import (
    PARTS,
    StonneChartRowSerializer,
    StonneChartSerializer,
    StonneGroupSerializer,
)
from .serializers.fields import is_blank
from .spellings import translations, untranslated

EXAMPLE = Path(__file__).with_name("example.csv")
# Rivoli writes the label of each field, whose English comes first here.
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
FIELDS = {**StonneChartRowSerializer().fields, **StonneGroupSerializer().fields}
HEADERS = {key: FIELDS[key].label for key in COLUMNS}
# The words that Rivoli writes in a column, by their English.
CELLS = {
    "side": {
        "german": pgettext_lazy("CSV cell", "german"),
        "french": pgettext_lazy("CSV cell", "french"),
    },
    "kind": {
        "infantry": pgettext_lazy("CSV cell", "infantry"),
        "vehicles": pgettext_lazy("CSV cell", "vehicles"),
        "guns": pgettext_lazy("CSV cell", "guns"),
    },
    "elite": {"yes": pgettext_lazy("CSV cell", "yes")},
}
UNTICKED = ("0", "false", "faux")
POINTS = ("german_cp", "french_cp", "cost")
UNITS = re.compile(r"(?<=\d)(,00?)? ?(cps?|pc|pts?|points?)?$", re.IGNORECASE)
TOTAL = re.compile(r"(grand |sub|sous-)?(totals?|totaux)( général)?\s?:?", re.IGNORECASE)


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
    titles = {key: str(header) for key, header in HEADERS.items()}
    headers = {titles[key]: (*COLUMNS[key], key, *translations(HEADERS[key])) for key in COLUMNS}
    table = read_table(raw, headers, required=[titles["date"], titles["name"]])
    if missing := [f"`{name}`" for name in headers if name not in table.columns]:
        text = _("The header row lacks {columns}. A column may be empty, not absent.")
        raise FileError(text.format(columns=", ".join(missing)))
    sheet = ChartSheet({part: [] for part in PARTS}, {})
    for row in table.rows:
        if TOTAL.fullmatch(next(filter(None, row.values), "")):
            continue
        for part, keys in PARTS.items():
            cells = {key: from_cell(row.cells[titles[key]]) for key in keys if key in titles}
            cells |= {k: untranslated(cells[k], *CELLS[k].values()) for k in CELLS if k in cells}
            cells |= {key: UNITS.sub("", cells[key]) for key in POINTS if key in cells}
            # A spreadsheet fills a column of tick boxes or counts to the foot of the table.
            if any(not is_blank(c) and c.lower() not in UNTICKED for c in cells.values()):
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


def write(chart: Chart, *above: str) -> str:
    """In the reader's language. Each of `above` is a line before the header row."""
    rows = [
        [_cell(key, row.get(key, "")) for key in HEADERS]
        for part in as_typed(chart.translated).values()
        for row in part
    ]
    return write_table([*([line] for line in above), map(str, HEADERS.values()), *rows])


def _cell(key: str, typed: str) -> str:
    return str(CELLS.get(key, {}).get(typed, typed))


@cache
def example() -> Chart:
    return read(EXAMPLE.read_bytes()).chart()


def example_text() -> str:
    if get_language() == ENGLISH:
        return EXAMPLE.read_text(encoding="utf-8")
    warning = _(
        "MADE-UP EXAMPLE, not the published chart. "
        "Replace every row with the figures in your own game."
    )
    return write(example(), warning)


def is_made_up(chart: Chart) -> bool:
    """True for as long as any of the example's parents is left in it."""
    return any(untranslated(group.parent, *PARENTS) in PARENT_NAMES for group in chart.groups)
