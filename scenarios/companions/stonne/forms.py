"""The pages' forms. They show a serializer's fields and faults, and check nothing themselves."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from armies.engine.document import Fault
from armies.engine.translation import gettext as _

from .core import rules
from .core.actions import FIGURES
from .core.force import CREWED, Deployment
from .core.sides import enemy
from .serializers.actions import StonneEntrySerializer, StonneReportSerializer
from .serializers.fields import YES, CountField, MenuField, YesNoField, find_choice
from .serializers.purchases import StonneOrdersSerializer

FormFields = dict[str, forms.Field]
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
            self.add_error(fault.path if fault.path in fields else None, fault.message)


@cache
def declared(serializer: type[serializers.Serializer[Any]]) -> dict[str, Any]:
    return dict(serializer().fields)


def fields_of(serializer: type[serializers.Serializer[Any]], names: Iterable[str]) -> FormFields:
    return {name: _form_field(name, declared(serializer)[name]) for name in names}


def as_shown(serializer: type[serializers.Serializer[Any]], row: dict[str, str]) -> dict[str, Any]:
    """A file's cells as their inputs need them: 'Tanks' selects 'vehicles'."""
    shown: dict[str, Any] = dict(row)
    for name, field in declared(serializer).items():
        if isinstance(field, MenuField):
            shown[name] = find_choice(row[name], field.choices) or row[name]
        elif isinstance(field, YesNoField):
            shown[name] = row[name].lower() in YES
    return shown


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


def result_fields(first: bool) -> FormFields:
    return fields_of(StonneEntrySerializer, ["winner" if first else "battle", *FIGURES])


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
