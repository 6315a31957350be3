"""A side's purchase. The context has its `side`, its `groups`, and the `units` to give orders."""

from typing import Any

from django.utils.translation import gettext_lazy
from rest_framework.exceptions import ValidationError

from armies.common.serializers import FlagField, ListField, SlugField, StrictSerializer
from armies.engine.translation import gettext as _
from armies.engine.translation import pgettext_lazy

from ..core import rules
from ..core.force import CREWED, STARTS, area_name
from ..core.sides import FRENCH
from .chart import MAX_TANKS
from .fields import (
    CountField,
    MenuField,
    NameField,
    TolerantField,
    TolerantSerializer,
    choose,
)


class GroupField(TolerantField, SlugField):
    pass


class StonneOrdersSerializer(TolerantSerializer):
    area = MenuField(
        {place: area_name(place) for place in (rules.ON_MAP, *rules.ALL_AREAS, rules.RESERVE)},
        default=rules.ON_MAP,
        label=gettext_lazy("Starts"),
        help_text="`reserve` keeps it out of this firefight.",
    )
    start = MenuField(
        {start: names[0] for start, names in STARTS.items()},
        default=CREWED,
        label=gettext_lazy("State"),
        help_text="For a retained vehicle.",
    )
    held = CountField(MAX_TANKS, default=0, label=gettext_lazy("B1-bis kept off"))

    def check_held(self, attrs: dict[str, Any], b1_bis: int) -> dict[str, Any]:
        if attrs["held"] > b1_bis:
            raise ValidationError({"held": _("The limit is {limit:,}.", limit=b1_bis)})
        return attrs


class StonneBoughtSerializer(StonneOrdersSerializer):
    group = GroupField(
        pgettext_lazy("of reinforcements", "group"),
        lambda context: context["groups"],
        help_text="A group's id.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return self.check_held(attrs, self.context["groups"][attrs["group"]].b1_bis)


class StonneRetainedSerializer(StonneOrdersSerializer):
    unit = NameField(help_text="A retained unit's id.")

    def validate_unit(self, unit: str) -> str:
        return choose(unit, self.context["units"])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return self.check_held(attrs, self.context["units"][attrs["unit"]].b1_bis)


class StonnePurchaseSerializer(StrictSerializer):
    """What is illegal is kept, and only nonsense is refused."""

    bought = ListField(child=StonneBoughtSerializer(), default=list)
    retained = ListField(child=StonneRetainedSerializer(), default=list)
    fanatic = FlagField(default=False, help_text="Declares it as set-up ends.")

    def validate_fanatic(self, fanatic: bool) -> bool:
        if fanatic and self.context["side"] != FRENCH:
            raise ValidationError(_("Only the French may be fanatic (rule 38)."))
        return fanatic
