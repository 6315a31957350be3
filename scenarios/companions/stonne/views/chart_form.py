"""The chart as rows of fields, filled by hand or from a file."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from armies.common.serializers import validated
from armies.engine.document import Fault, limits
from armies.engine.translation import gettext as _
from armies.engine.translation import gettext_lazy, ngettext

from .. import sheet
from ..core.chart import Chart
from ..forms import DisplayForm, as_shown, fields_of
from ..serializers.chart import MAX_ROWS, PARTS, StonneChartRowSerializer, StonneGroupSerializer
from ..serializers.chart_source import StonneChartSourceSerializer

SERIALIZERS = {"firefights": StonneChartRowSerializer, "groups": StonneGroupSerializer}
ROW_NAMES = {
    "firefights": gettext_lazy("Firefight {number}"),
    "groups": gettext_lazy("Group {number}"),
}
SPARE_ROWS, MORE_ROWS = 2, 8


class ChartForm:
    def __init__(self, name: str, chart: Chart | None) -> None:
        self.name, self.earlier = name, chart
        self.rows: dict[str, list[dict[str, Any]]] = {part: [] for part in PARTS}
        self.faults: tuple[Fault, ...] = ()
        self.notice = self.more = ""
        self.made_up = False
        if chart:
            self.show(chart)

    def show(self, chart: Chart) -> None:
        self.rows, self.made_up = sheet.as_typed(chart), sheet.is_made_up(chart)

    def bind(self, posted: QueryDict) -> None:
        """Rows left empty, and those ticked for deletion, are dropped."""
        typed = posted.dict()
        self.name, self.more = str(typed.get("name", "")), str(typed.get("more", ""))
        for part, keys in PARTS.items():
            rows = [
                {key: str(typed.get(f"{part}-{index}-{key}", "")) for key in keys}
                for index in range(MAX_ROWS[part])
                if not typed.get(f"{part}-{index}-delete")
            ]
            self.rows[part] = [r for r in rows if any(r[k].strip() for k in keys if k != "id")]

    def load(self, file: "UploadedFile[bytes]") -> None:
        table = sheet.read(file.read(limits.BYTES + 1))
        if not all(0 < len(table.rows[part]) <= limit for part, limit in MAX_ROWS.items()):
            table.chart()  # Raises, and leaves what was typed as it is.
        self.rows = table.rows
        try:
            self.show(self.read()[1])
        finally:
            self.rows["groups"] = [
                as_shown(StonneGroupSerializer, row) for row in self.rows["groups"]
            ]
        self.notice = _(
            "The file has {firefights} and {groups}. Check them, then save.",
            firefights=ngettext(
                "{count} firefight", "{count} firefights", len(self.rows["firefights"])
            ),
            groups=ngettext("{count} group", "{count} groups", len(self.rows["groups"])),
        )

    def read(self) -> tuple[str, Chart]:
        data = {"name": self.name, "chart": self.rows}
        given = validated(StonneChartSourceSerializer, data, earlier=self.earlier)
        return given["name"], given["chart"]

    @cached_property
    def title(self) -> DisplayForm:
        fields = fields_of(StonneChartSourceSerializer, ["name"])
        fields["name"].widget.attrs["placeholder"] = _("Stonne 1940")
        faults = [fault for fault in self.faults if fault.path == "name"]
        return DisplayForm("chart", fields, {"name": self.name}, faults)

    @cached_property
    def parts(self) -> dict[str, dict[str, DisplayForm]]:
        """The rows of each part, by their labels."""
        parts = {}
        for part, rows in self.rows.items():
            spare: list[Any] = [{}] * (MORE_ROWS if self.more == part else SPARE_ROWS)
            parts[part] = {
                str(ROW_NAMES[part].format(number=index + 1)): self._row(part, index, row)
                for index, row in enumerate([*rows, *spare][: MAX_ROWS[part]])
            }
        return parts

    @property
    def summary(self) -> list[tuple[str, str]]:
        """Each fault with its row and field, and the id of that field."""
        paths = ("", *(f"chart.{part}" for part in PARTS))
        whole = [("", fault.message) for fault in self.faults if fault.path in paths]
        name = [
            ("chart-name", _("Campaign name: {error}", error=error))
            for error in self.title["name"].errors
        ]
        rows = [
            (field.auto_id, _("{row}, {field}: {error}", row=label, field=field.label, error=error))
            for part in self.parts.values()
            for label, form in part.items()
            for field in form
            for error in field.errors
        ]
        return [*whole, *name, *rows]

    def _row(self, part: str, index: int, values: dict[str, Any]) -> DisplayForm:
        path = f"chart.{part}[{index}]."
        faults = [
            Fault(fault.path.removeprefix(path), fault.message)
            for fault in self.faults
            if fault.path.startswith(path)
        ]
        fields = fields_of(SERIALIZERS[part], PARTS[part])
        fields["delete"] = forms.BooleanField(label=_("Delete"), required=False)
        if "id" in fields:
            fields["id"].widget = forms.HiddenInput()
        return DisplayForm("chart", fields, values, faults, prefix=f"{part}-{index}")
