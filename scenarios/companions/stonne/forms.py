"""The pages' forms. They show a serializer's fields and faults, and check nothing themselves."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from armies.common.serializers import validated
from armies.engine.document import Fault, limits
from armies.engine.document.errors import for_page
from armies.engine.translation import gettext as _, ngettext
from scenarios.multiplayer.digests import digest

from . import sheet
from .core import rules
from .core.chart import Chart
from .core.force import CREWED, Deployment
from .core.sides import SIDES, enemy
from .serializers.chart import MAX_ROWS, PARTS, StonneChartRowSerializer, StonneGroupSerializer
from .serializers.chart_source import StonneChartSourceSerializer
from .serializers.fields import YES, CountField, MenuField, YesNoField, find_choice
from .serializers.play import StonneOrdersSerializer, StonneReportSerializer

FormFields = dict[str, forms.Field]
SERIALIZERS = {"firefights": StonneChartRowSerializer, "groups": StonneGroupSerializer}
ROW_NAMES = {
    "firefights": gettext_lazy("Firefight {number}"),
    "groups": gettext_lazy("Group {number}"),
}
SPARE_ROWS, MORE_ROWS = 2, 8
HINTS = {
    "vp": gettext_lazy("Your figure: all that the enemy scores for this group."),
    "charges_used": gettext_lazy("Each makes a Pionier Pz 1 a Pz 1B."),
    "note": gettext_lazy("Such as squads lost. It stays with the group."),
    "die": gettext_lazy("Leave it empty, and Rivoli rolls."),
}


class DisplayForm(forms.Form):
    """`id` keeps its inputs apart from those of the page's other forms."""

    def __init__(
        self,
        id: str,
        fields: FormFields,
        values: Mapping[str, Any],
        faults: Iterable[Fault] = (),
        prefix: str | None = None,
    ) -> None:
        data = {f"{prefix}-{key}" if prefix else key: value for key, value in values.items()}
        super().__init__(data, auto_id=f"{id}-%s", prefix=prefix, label_suffix="")
        self.id, self.fields = id, fields
        for fault in faults:
            self.add_error(fault.path if fault.path in fields else None, for_page(fault.message))


@cache
def declared(serializer: type[serializers.Serializer[Any]]) -> dict[str, Any]:
    return dict(serializer().fields)


def fields_of(serializer: type[serializers.Serializer[Any]], names: Iterable[str]) -> FormFields:
    return {name: _form_field(name, declared(serializer)[name]) for name in names}


def order_fields(deployment: Deployment) -> FormFields:
    """Its own side's areas and D, since a purchase that breaks a rule may still be drafted."""
    unit, group, orders = deployment.unit, deployment.unit.group, deployment.orders
    has_state = (deployment.retained and group.kind == rules.VEHICLES) or orders.start != CREWED
    shown = {"area": True, "start": has_state, "held": unit.b1_bis > 1}
    fields = fields_of(StonneOrdersSerializer, (name for name in shown if shown[name]))
    area = declared(StonneOrdersSerializer)["area"]
    closed = set(rules.AREAS[enemy(group.side)]) - {rules.SHARED_AREA, orders.area}
    places = {place: name for place, name in area.options.items() if place not in closed}
    if (price := group.price(rules.SHARED_AREA)) > group.cost and not deployment.retained:
        places[rules.SHARED_AREA] = _("Area D, for {price} CP", price=price)
    fields["area"].widget = forms.Select(choices=places)
    if shown["held"]:
        fields["held"].widget = forms.Select(choices=[(n, n) for n in range(unit.b1_bis + 1)])
    return fields


def report_fields(deployment: Deployment) -> FormFields:
    tanks = {"b1_bis_lost": deployment.b1_bis_used, "charges_used": deployment.unit.pioniers}
    names = (name for name in declared(StonneReportSerializer) if tanks.get(name, True))
    return fields_of(StonneReportSerializer, names)


def _form_field(name: str, field: Any) -> forms.Field:
    if isinstance(field, YesNoField):
        return forms.BooleanField(label=field.label, required=False)
    widget: forms.Widget = forms.TextInput({"autocomplete": "off"})
    if isinstance(field, MenuField):
        widget = forms.Select(choices=list(field.options.items()))
    elif isinstance(field, CountField):
        widget.attrs["inputmode"] = "numeric"
    hint = HINTS.get(name, "")
    return forms.CharField(label=field.label, help_text=hint, required=False, widget=widget)


class ChartForm:
    """The chart as rows of fields, filled by hand or from a file.

    `version` is that of the saved chart when the form was opened.
    """

    def __init__(self, name: str, chart: Chart | None, version: str = "") -> None:
        self.name, self.earlier, self.version = name, chart, version
        # How it differs from a chart that was saved meanwhile.
        self.differences: list[str] = []
        self.rows: dict[str, list[dict[str, Any]]] = {part: [] for part in PARTS}
        self.faults: tuple[Fault, ...] = ()
        self.notice = self.more = ""
        self.made_up = False
        if chart:
            self.show(chart)

    def show(self, chart: Chart) -> None:
        self.rows, self.made_up = sheet.as_typed(chart.translated), sheet.is_made_up(chart)

    def bind(self, posted: QueryDict) -> None:
        """Rows left empty, and those ticked for deletion, are dropped."""
        typed = posted.dict()
        self.name, self.more = str(typed.get("name", "")), str(typed.get("more", ""))
        self.version = str(typed.get("replace") or typed.get("version", ""))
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
            self.rows["groups"] = [_as_shown(row) for row in self.rows["groups"]]
        firefights, groups = (len(self.rows[part]) for part in PARTS)
        self.notice = _(
            "The file has {firefights} and {groups}. Check them, then save.",
            firefights=ngettext("{count} firefight", "{count} firefights", firefights),
            groups=ngettext("{count} group", "{count} groups", groups),
        )

    def read(self) -> tuple[str, Chart]:
        data = {"name": self.name, "chart": self.rows}
        given = validated(StonneChartSourceSerializer, data, earlier=self.earlier)
        return given["name"], given["chart"]

    @property
    def shown(self) -> str:
        """Changes with what the form holds as it is served."""
        return digest([self.name, self.rows])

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
                ROW_NAMES[part].format(number=index + 1): self._row(part, index, row)
                for index, row in enumerate([*rows, *spare][: MAX_ROWS[part]])
            }
        return parts

    @property
    def summary(self) -> list[tuple[str, str]]:
        """Each fault with its row and field, and the id of that field."""
        paths = ("", *(f"chart.{part}" for part in PARTS))
        whole = [("", for_page(fault.message)) for fault in self.faults if fault.path in paths]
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
        own = (fault for fault in self.faults if fault.path.startswith(path))
        faults = [Fault(fault.path.removeprefix(path), fault.message) for fault in own]
        fields = fields_of(SERIALIZERS[part], PARTS[part])
        fields["delete"] = forms.BooleanField(label=_("Delete"), required=False)
        if "id" in fields:
            fields["id"].widget = forms.HiddenInput()
        return DisplayForm("chart", fields, values, faults, prefix=f"{part}-{index}")


def _as_shown(group: dict[str, Any]) -> dict[str, Any]:
    """A file's cells as their inputs need them: 'Tanks' selects 'vehicles'."""
    menus = {"side": SIDES, "kind": rules.KINDS}
    chosen = {key: find_choice(group[key], menus[key]) or group[key] for key in menus}
    return group | chosen | {"elite": group["elite"].lower() in YES}
