"""The chart."""

import re
from dataclasses import fields
from typing import Any, cast

from django.utils.translation import gettext_lazy
from rest_framework.exceptions import ValidationError

from armies.common.serializers import ListField, TextField
from armies.engine import words
from armies.engine.document import limits
from armies.engine.document.errors import quoted
from armies.engine.suggestions import MAX_CHOICES_LISTED, nearest
from armies.engine.translation import gettext as _

from ..core import rules
from ..core.chart import Chart, ChartRow, ReinforcementGroup, make_groups
from ..core.sides import FRENCH, GERMAN, SIDES
from ..spellings import as_stored
from .fields import (
    CountField,
    MenuField,
    NameField,
    TolerantField,
    TolerantSerializer,
    YesNoField,
    is_blank,
)

# A form with this many rows stays within the 1,000 fields that Django will read.
MAX_ROWS = {"firefights": 20, "groups": 90}
MAX_TANKS = 50
PARTS = {
    "firefights": [field.name for field in fields(ChartRow)],
    "groups": [field.name for field in fields(ReinforcementGroup)],
}
SEPARATORS = re.compile(r"[,;|\n]")


class StonneGroupSerializer(TolerantSerializer):
    id = TextField(default="", help_text="Made from its name. Send it back to rename it.")
    side = MenuField({"": "", **SIDES}, label=gettext_lazy("Side"))
    name = NameField(label=gettext_lazy("Group"))
    parent = NameField(label=gettext_lazy("Parent"))  # type: ignore[assignment]
    kind = MenuField({"": "", **rules.KINDS}, label=gettext_lazy("Kind"))
    cost = CountField(label=gettext_lazy("Cost"))
    b1_bis = CountField(MAX_TANKS, default=0, label=gettext_lazy("B1-bis"))
    pioniers = CountField(MAX_TANKS, default=0, label=gettext_lazy("Pionier Pz 1"))
    elite = YesNoField(
        default=False, label=gettext_lazy("Elite"), help_text="Holds for every group of its parent."
    )

    def validate_name(self, name: str) -> str:
        same_side = (row for row in self.rows[:-1] if row.get("side") == self.cleaned.get("side"))
        if words.folded(name) in (words.folded(row.get("name", "")) for row in same_side):
            raise ValidationError(_("This side has two of {name}.", name=quoted(name)))
        return name

    def validate_parent(self, parent: str) -> str:
        if SEPARATORS.search(parent):
            raise ValidationError(_("A group has one parent, with no comma, semicolon or bar."))
        return parent

    def validate_b1_bis(self, count: int) -> int:
        return self._tanks(count, FRENCH, _("Only a French group of vehicles has B1-bis."))

    def validate_pioniers(self, count: int) -> int:
        return self._tanks(count, GERMAN, _("Only a German group of vehicles has a Pionier Pz 1."))

    def _tanks(self, count: int, side: str, refusal: str) -> int:
        group = (self.cleaned.get("side"), self.cleaned.get("kind"))
        if count and all(group) and group != (side, rules.VEHICLES):
            raise ValidationError(refusal)
        return count


class ParentsField(TolerantField, ListField):
    """Parents of one side's groups: a list, or text with commas between them."""

    child = NameField()

    def __init__(self, side: str, **kwargs: Any) -> None:
        super().__init__(default=list, max_length=limits.COUNT, **kwargs)
        self.side = side

    def to_internal_value(self, data: Any) -> list[str]:
        return super().to_internal_value(SEPARATORS.split(data) if isinstance(data, str) else data)

    def run_child_validation(self, data: list[Any]) -> list[str]:
        known: dict[str, str] = {}
        for group in self.context["groups"]:
            if "parent" in group and group.get("side", self.side) == self.side:
                known.setdefault(words.folded(group["parent"]), group["parent"])
        names = [self.child.to_internal_value(each) for each in data if not is_blank(each)]
        if unknown := [name for name in names if words.folded(name) not in known]:
            raise ValidationError([_unknown_parent(name, [*known.values()]) for name in unknown])
        return list(dict.fromkeys(known[words.folded(name)] for name in names))


def _unknown_parent(name: str, known: list[str]) -> str:
    text = _("No group of this side has the parent {name}.")
    if match := nearest("-".join(re.findall(r"[^\W_]+", name.lower())), known):
        text = _("No group of this side has the parent {name}: did you mean `{match}`?")
    elif 0 < len(known) <= MAX_CHOICES_LISTED:
        text = _("No group of this side has the parent {name}. The choices are {choices}.")
    choices = ", ".join(f"`{parent}`" for parent in known)
    return text.format(name=quoted(name), match=match, choices=choices)


class StonneChartRowSerializer(TolerantSerializer):
    """A side buys from its `parents`. `withdraws` are the parents that withdraw."""

    date = NameField(label=gettext_lazy("Date"), help_text="Such as `15AMa`, in any letter case.")
    german_cp = CountField(label=gettext_lazy("German CP"))
    german_parents = ParentsField(GERMAN, label=gettext_lazy("German parents"))
    german_withdraws = ParentsField(GERMAN, label=gettext_lazy("German withdraws"))
    french_cp = CountField(label=gettext_lazy("French CP"))
    french_parents = ParentsField(FRENCH, label=gettext_lazy("French parents"))
    french_withdraws = ParentsField(FRENCH, label=gettext_lazy("French withdraws"))

    def validate_date(self, typed: str) -> str:
        if not (date := rules.parse_date(typed)):
            text = _("Expected a date such as 15AMa or 16PMb, not {value}.", value=quoted(typed))
            raise ValidationError(text)
        before = rules.parse_date(self.rows[-2].get("date", "")) if len(self.rows) > 1 else None
        if before and rules.date_order(date) <= rules.date_order(before):
            text = _("{date} follows {before}. List each firefight once, in order.")
            raise ValidationError(text.format(date=date, before=before))
        return date


class StonneChartSerializer(TolerantSerializer):
    groups = ListField(child=StonneGroupSerializer())
    firefights = ListField(child=StonneChartRowSerializer())

    def to_internal_value(self, data: Any) -> Chart:
        """A group with no `id` takes that of its namesake in the context's `earlier` chart."""
        if isinstance(data, dict):
            _check_sizes(data)
        # The firefights' parents are checked against the groups, even those with a fault.
        cast(Any, self.context)["groups"] = cast(Any, self.fields["groups"]).child.rows
        chart, earlier = super().to_internal_value(data), self.context.get("earlier")
        groups = [ReinforcementGroup(**group) for group in chart["groups"]]
        firefights = [ChartRow(**row) for row in chart["firefights"]]
        given, known = as_stored(Chart(firefights, groups)), as_stored(earlier or Chart([], []))
        return Chart(given.firefights, make_groups(given.groups, known.groups))


def _check_sizes(chart: dict[str, Any]) -> None:
    refusals = {
        "firefights": _("A chart needs 1 to {limit} firefights, and this has {count}."),
        "groups": _("A chart needs 1 to {limit} groups, and this has {count}."),
    }
    errors = {}
    for part, limit in MAX_ROWS.items():
        if isinstance(rows := chart.get(part) or [], list) and not 0 < len(rows) <= limit:
            errors[part] = refusals[part].format(limit=limit, count=len(rows))
    if errors:
        raise ValidationError(errors)
