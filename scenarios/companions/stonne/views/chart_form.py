"""The chart as rows of fields, filled by hand or from a file."""

from functools import cached_property
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from armies.engine import words
from armies.engine.document import DocumentError, Fault, limits

from .. import forms, sheet
from ..core.chart import Chart
from ..core.chart_reading import KEYS, MOST, read_chart, usual_word
from ..core.reading import NAME, YES, Reader

FIELDS = {"firefights": forms.firefight_fields, "groups": forms.group_fields}
SPARE_ROWS, MORE_ROWS = 2, 8


class ChartForm:
    def __init__(self, name: str, chart: Chart | None) -> None:
        self.name, self.earlier = name, chart
        self.rows: dict[str, list[dict[str, Any]]] = {part: [] for part in KEYS}
        self.faults: tuple[Fault, ...] = ()
        self.notice = self.more = ""
        self.made_up = False
        if chart:
            self.show(chart)

    def show(self, chart: Chart) -> None:
        self.rows, self.made_up = sheet.as_typed(chart), sheet.is_made_up(chart)

    def take(self, posted: QueryDict) -> None:
        """Rows left empty, and those ticked for deletion, are dropped."""
        typed = posted.dict()
        self.name, self.more = str(typed.get("name", "")), str(typed.get("more", ""))
        for part, keys in KEYS.items():
            rows = [
                {key: str(typed.get(f"{part}-{index}-{key}", "")) for key in keys}
                for index in range(MOST[part])
                if not typed.get(f"{part}-{index}-delete")
            ]
            self.rows[part] = [r for r in rows if any(r[k].strip() for k in keys if k != "id")]

    def load(self, file: "UploadedFile[bytes]") -> None:
        read = sheet.read_sheet(file.read(limits.BYTES + 1))
        if not all(0 < len(read.rows[part]) <= most for part, most in MOST.items()):
            read.chart()  # Raises, and leaves what was typed as it is.
        self.rows = read.rows
        try:
            self.show(read_chart(read.rows, self.earlier))
        finally:
            for row in self.rows["groups"]:
                row.update(side=usual_word(row["side"]), kind=usual_word(row["kind"]))
                row["elite"] = row["elite"].lower() in YES
        counts = (words.counted(len(rows), part[:-1]) for part, rows in self.rows.items())
        self.notice = f"The file has {words.listed(counts)}. Check them, then save."

    def read(self) -> tuple[str, Chart]:
        read = Reader()
        name = read.text(self.name, "name", NAME)
        try:
            chart = read_chart(self.rows, self.earlier)
        except DocumentError as error:
            raise DocumentError(*read.faults, *error.faults) from None
        read.finish()
        return name, chart

    @cached_property
    def title(self) -> forms.Typed:
        fields = {"name": forms.text("Campaign name", placeholder="Stonne 1940")}
        faults = [fault for fault in self.faults if fault.path == "name"]
        return forms.Typed("chart", fields, {"name": self.name}, faults)

    @cached_property
    def parts(self) -> dict[str, list[forms.Typed]]:
        parts = {}
        for part, rows in self.rows.items():
            spare: list[Any] = [{}] * (MORE_ROWS if self.more == part else SPARE_ROWS)
            shown = [*rows, *spare][: MOST[part]]
            parts[part] = [self._row(part, index, row) for index, row in enumerate(shown)]
        return parts

    @property
    def summary(self) -> list[tuple[str, str]]:
        """Each fault with its row and field, and the id of that field."""
        rows = [
            (field.auto_id, f"{part[:-1].title()} {number}, {field.label}: {error}")
            for part, forms in self.parts.items()
            for number, form in enumerate(forms, 1)
            for field in form
            for error in field.errors
        ]
        name = [("chart-name", f"Campaign name: {error}") for error in self.title["name"].errors]
        whole = [("", fault.message) for fault in self.faults if fault.path in ("", *KEYS)]
        return [*whole, *name, *rows]

    def _row(self, part: str, index: int, values: dict[str, Any]) -> forms.Typed:
        path = f"{part}[{index}]."
        faults = [
            Fault(fault.path.removeprefix(path), fault.message)
            for fault in self.faults
            if fault.path.startswith(path)
        ]
        return forms.Typed("chart", FIELDS[part](), values, faults, prefix=f"{part}-{index}")
