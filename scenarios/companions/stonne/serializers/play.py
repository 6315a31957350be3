"""What a player sends: actions and purchases."""

from typing import Any

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework.exceptions import ValidationError

from armies.common.serializers import (
    FlagField,
    ListField,
    NumberField,
    SlugField,
    StrictSerializer,
    TextField,
)
from armies.engine.document import limits
from armies.engine.translation import gettext as _, pgettext_lazy

from ..core import reports, rules
from ..core.actions import ACTIONS
from ..core.force import CREWED, MAX_BOUGHT, STARTS, area_name
from ..core.sides import FRENCH, SIDES
from ..core.victory import BATTLES, BUILDINGS, TERRAIN_HEXES
from .chart import MAX_ROWS, MAX_TANKS
from .fields import (
    CountField,
    DieField,
    MenuField,
    NameField,
    TolerantField,
    TolerantSerializer,
    YesNoField,
    choose,
    required,
)

CHOOSE = {"": pgettext_lazy("menu", "Choose…")}
MAX_UNITS = MAX_BOUGHT * MAX_ROWS["firefights"]
COMMON_KEYS = ("type", "firefight")


class StonneReportSerializer(TolerantSerializer):
    """What became of a unit. `exit` and `broken` count only if it exited, `check` if broken."""

    fate = MenuField(reports.FATES, default=reports.IN_PLAY, label=gettext_lazy("Fate"))
    exit = MenuField(
        {**CHOOSE, **reports.EXITS},
        default="",
        label=gettext_lazy("Left by"),
        help_text="Required if it exited.",
    )
    broken = YesNoField(default=False, label=gettext_lazy("It was broken as it left"))
    check = MenuField(
        {"": pgettext_lazy("task check", "Not taken")}
        | {check: names[0] for check, names in reports.CHECKS.items()},
        default="",
        label=gettext_lazy("Its task check"),
    )
    vp = CountField(
        default=None,
        label=gettext_lazy("Casualty VP"),
        help_text="What the enemy scores for it. Required for any loss.",
    )
    b1_bis_lost = CountField(MAX_TANKS, default=0, label=gettext_lazy("B1-bis lost"))
    charges_used = CountField(MAX_TANKS, default=0, label=gettext_lazy("Charges used"))
    note = TextField(default="", label=gettext_lazy("Note"))

    def validate_exit(self, exit: str) -> Any:
        return required(exit) if self.cleaned.get("fate") == reports.EXITED else ""


@extend_schema_serializer(examples=[OpenApiExample("Setting up", {"type": "ready"})])
class StonneEntrySerializer(StonneReportSerializer):
    """Each type takes only its own keys."""

    type = MenuField(
        dict.fromkeys(ACTIONS, ""),
        help_text=" ".join(f"`{a}`: {', '.join(ACTIONS[a].keys) or 'no keys'}." for a in ACTIONS),
    )
    firefight = TextField(default="", help_text="A date. If it is not the present one: 409.")
    seen = CountField(
        limits.POINTS,
        default=None,
        help_text="The number of the last entry in `history` that you have read. "
        "If this would replace a report or result that you had not seen: 409.",
    )
    unit = NameField(default="")
    turn = CountField(default=0, help_text="If another turn's roll is due: 409.")
    die = DieField(6, 1, default=None, label=gettext_lazy("Die"), help_text="Rolled if left out.")
    side = MenuField(SIDES, default="", help_text="Whose promotions. The link's side unless given.")
    winner = MenuField(
        {**CHOOSE, **SIDES}, default="", label=gettext_lazy("Winner, by its own conditions")
    )
    battle = MenuField({**CHOOSE, **BATTLES}, default="", label=gettext_lazy("Kind of firefight"))
    german_buildings = CountField(BUILDINGS, default=None, label=gettext_lazy("German buildings"))
    french_buildings = CountField(BUILDINGS, default=None, label=gettext_lazy("French buildings"))
    german_terrain = CountField(TERRAIN_HEXES, default=0, label=gettext_lazy("German terrain VP"))
    french_terrain = CountField(TERRAIN_HEXES, default=0, label=gettext_lazy("French terrain VP"))
    german_prisoners = CountField(default=0, label=gettext_lazy("German VP for prisoners"))
    french_prisoners = CountField(default=0, label=gettext_lazy("French VP for prisoners"))
    german_other = CountField(default=0, label=gettext_lazy("German other casualty VP"))
    french_other = CountField(default=0, label=gettext_lazy("French other casualty VP"))

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        if "keys" in self.context:
            return {key: fields[key] for key in (*COMMON_KEYS, *self.context["keys"])}
        # For the schema. A client that filled in defaults would send the keys of other types.
        for field in fields.values():
            field.default = None
        return fields

    def validate_unit(self, unit: str) -> str:
        return choose(required(unit), self.context["firefight"].units)

    def validate_winner(self, winner: str) -> Any:
        if self.context["firefight"].number == 1:
            return required(winner)
        if winner:
            raise ValidationError(_("After the first firefight, rule 43 decides the winner."))
        return ""

    def validate_battle(self, battle: str) -> Any:
        return required(battle) if self.context["firefight"].number > 1 else ""

    def validate_german_buildings(self, held: int | None) -> Any:
        return required(held)

    def validate_french_buildings(self, held: int | None) -> int:
        return self._check_total(required(held), "german_buildings", BUILDINGS)

    def validate_french_terrain(self, held: int) -> int:
        return self._check_total(held, "german_terrain", TERRAIN_HEXES)

    def _check_total(self, held: int, other: str, limit: int) -> int:
        if (total := held + (self.cleaned.get(other) or 0)) > limit:
            text = _("The two sides would hold {total}, and the map has {limit}.")
            raise ValidationError(text.format(total=total, limit=limit))
        return held


class StonneStepSerializer(StrictSerializer):
    number = NumberField(
        limits.POINTS, required=False, help_text="The entry meant. If another is next: 409."
    )


class GroupField(TolerantField, SlugField):
    pass


class StonneOrdersSerializer(TolerantSerializer):
    # The context has the buyer's `side`, its `groups`, and the `units` that take orders.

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
    unit = NameField(help_text="The id of a retained unit, or of a given one.")

    def validate_unit(self, unit: str) -> str:
        return choose(unit, self.context["units"])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return self.check_held(attrs, self.context["units"][attrs["unit"]].b1_bis)


class StonnePurchaseSerializer(StrictSerializer):
    """What is illegal is kept, and only nonsense is refused. A side may buy 60 groups at most."""

    bought = ListField(child=StonneBoughtSerializer(), default=list, max_length=MAX_UNITS)
    retained = ListField(child=StonneRetainedSerializer(), default=list, max_length=MAX_UNITS)
    fanatic = FlagField(default=False, help_text="Declares it as set-up ends.")

    def validate_fanatic(self, fanatic: bool) -> bool:
        if fanatic and self.context["side"] != FRENCH:
            raise ValidationError(_("Only the French may be fanatic (rule 38)."))
        return fanatic
