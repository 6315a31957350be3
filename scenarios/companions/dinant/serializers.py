"""What a player may send, from a page or to the API. A combat is written back in the same shape."""

from dataclasses import fields
from typing import Any

from django.utils.functional import lazystr
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from armies.common.serializers import (
    FlagField,
    ListField,
    NumberField,
    SlugField,
    StrictSerializer,
    TextField,
)
from armies.engine.translation import Message, gettext as _, gettext_lazy, pgettext_lazy

from .core import figures, labels
from .core.combat import name_key
from .core.results import Bands
from .core.sides import SIDE_NAMES

# Bounds on a request, not rules of the game.
MAX_UNITS = 8
MAX_FIGURE = 99
MAX_NAME = 40
MAX_SERIAL_NUMBER = 10**9

# The length validators of a list take only Django's kind of lazy text.
UNIT_COUNT = lazystr(gettext_lazy("Enter from 1 to {most} units.", most=MAX_UNITS))


def if_missing(sentence: Message) -> dict[str, Any]:
    """A field's `error_messages`. Without them, the error would name its key in the JSON."""
    return {"required": sentence}


NO_MARGIN = if_missing(gettext_lazy("Enter the lowest margin that gives this category."))
NO_CHIT = if_missing(gettext_lazy("Say which chit."))


class ModifierField(NumberField):
    """A number that may be negative, with any kind of minus sign."""

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str) and data.strip().startswith(("-", "−", "–")):
            return -super().to_internal_value(data.strip()[1:])
        if isinstance(data, int | float) and data < 0:
            return -super().to_internal_value(-data)
        return super().to_internal_value(data)


class OptionalDieField(NumberField):
    def __init__(self) -> None:
        about = "Rivoli rolls it if it is left out."
        super().__init__(max(figures.FACES), min(figures.FACES), required=False, help_text=about)

    def to_internal_value(self, data: Any) -> int:
        try:
            return super().to_internal_value(data)
        except ValidationError:
            raise ValidationError(_("A die shows 1 to 6.")) from None


class TerrainField(ListField):
    """A set of terrains, so a fault is the field's and not an item's."""

    child = SlugField(pgettext_lazy("field", "terrain"), figures.TERRAIN)

    def run_child_validation(self, data: list[Any]) -> list[str]:
        given = {self.child.run_validation(item) for item in data if item is not None}
        if {"village", "town"} <= given:
            raise ValidationError(_("A hex is a village or a town, not both."))
        return [terrain for terrain in figures.TERRAIN if terrain in given]


class NewDinantSerializer(StrictSerializer):
    name = TextField(default="")


class DinantBandsSerializer(StrictSerializer):
    """The player's own figures: the lowest margin of each category."""

    category_2 = NumberField(
        MAX_FIGURE, help_text="0 or 1, as the examples of play fix.", error_messages=NO_MARGIN
    )
    category_3 = NumberField(MAX_FIGURE, help_text="Above 1.", error_messages=NO_MARGIN)
    category_4 = NumberField(MAX_FIGURE, help_text="Above category 3.", error_messages=NO_MARGIN)
    category_5 = NumberField(MAX_FIGURE, help_text="Above category 4.", error_messages=NO_MARGIN)

    def validate(self, values: dict[str, int]) -> dict[str, int]:
        bands = Bands(*(values[field.name] for field in fields(Bands)))
        if faults := dict(bands.contradictions()):
            raise ValidationError({name: str(message) for name, message in faults.items()})
        return values


class DinantUnitSerializer(StrictSerializer):
    name = TextField(MAX_NAME, default="", help_text="Needed, except for the odds.")
    factor = NumberField(
        MAX_FIGURE,
        help_text="Its combat factor.",
        error_messages=if_missing(gettext_lazy("Enter its combat factor, even if that is 0.")),
    )
    quality = NumberField(
        MAX_FIGURE, default=None, allow_null=True, help_text="Needed for a point unit under fire."
    )
    kind = SlugField(pgettext_lazy("field", "kind"), labels.KIND_NAMES, default="other")
    colour = SlugField(
        pgettext_lazy("field", "colour"),
        labels.FACTOR_NAMES,
        default="plain",
        help_text="That of its combat factor.",
    )
    isolated = FlagField(default=False, help_text="Under an isolated marker.")

    def validate_name(self, name: str) -> str:
        if not name and not self.context.get("names_optional"):
            raise ValidationError(_("Name the unit, so that its chit can be found again."))
        return name


class DinantStackSerializer(StrictSerializer):
    units = ListField(
        child=DinantUnitSerializer(),
        min_length=1,
        max_length=MAX_UNITS,
        error_messages=dict.fromkeys(["required", "min_length", "max_length"], UNIT_COUNT),
    )
    point = NumberField(default=0, help_text="The point unit's index in `units`.")
    terrain = TerrainField(default=list, help_text="Of its own hex.")
    hex = TextField(MAX_NAME, default="")
    modifier = ModifierField(
        MAX_FIGURE, -MAX_FIGURE, default=0, help_text="The player's own, for this stack's fire."
    )

    def validate(self, stack: dict[str, Any]) -> dict[str, Any]:
        faults, seen = {}, set()
        if stack["point"] >= len(stack["units"]):
            faults["point"] = _("Mark one of the stack’s units as its point unit.")
        for index, unit in enumerate(stack["units"]):
            name = unit["name"] = unit["name"] or _("Unit {number}", number=index + 1)
            if name_key(name) in seen:
                twice = _("{name} is in this stack twice.", name=name)
                faults[f"units[{index}].name"] = twice
            seen.add(name_key(name))
        if faults:
            raise ValidationError(faults)
        return stack


class DinantCombatSerializer(StrictSerializer):
    side = SlugField(
        pgettext_lazy("field", "side"),
        SIDE_NAMES,
        help_text="The side that attacks.",
        error_messages=if_missing(gettext_lazy("Choose the side that attacks.")),
    )
    attacker = DinantStackSerializer()
    defender = DinantStackSerializer()
    meuse = FlagField(default=False, help_text="Across the Meuse.")
    night = FlagField(default=False, help_text="In a night turn.")
    reaction = FlagField(default=False, help_text="Reaction fire at a crossing. It has no reply.")
    no_first_shot = FlagField(default=False, help_text="The anti-tank unit takes no first shot.")

    def validate(self, combat: dict[str, Any]) -> dict[str, Any]:
        faults = {}
        for role in ["defender"] if combat["reaction"] else ["attacker", "defender"]:
            point = combat[role]["point"]
            if combat[role]["units"][point]["quality"] is None:
                faults[f"{role}.units[{point}].quality"] = _("The point unit needs its quality.")
        if faults:
            raise ValidationError(faults)
        return combat


class DinantDiceSerializer(StrictSerializer):
    first_shot = OptionalDieField()
    attack = OptionalDieField()
    reply = OptionalDieField()


class DinantRevisionSerializer(StrictSerializer):
    revision = NumberField(
        MAX_SERIAL_NUMBER, required=False, help_text="Refused if the battle has moved on."
    )


class NewDinantBandsSerializer(DinantBandsSerializer, DinantRevisionSerializer):
    """The player's own figures: the lowest margin of each category."""


class NewDinantFightSerializer(DinantCombatSerializer, DinantRevisionSerializer):
    dice = DinantDiceSerializer(default=dict)


class DinantOddsQuestionSerializer(DinantCombatSerializer):
    bands = DinantBandsSerializer(default=None, allow_null=True)
    dice = serializers.JSONField(default=None, help_text="Ignored, so a fight's body will do.")
    revision = serializers.JSONField(default=None, help_text="Ignored too.")


class DinantSuperioritySerializer(DinantRevisionSerializer):
    roll = SlugField(
        pgettext_lazy("field", "roll"),
        labels.ROLL_NAMES,
        help_text="One that the French made.",
        error_messages=if_missing(gettext_lazy("Say which roll it is played on.")),
    )


class DinantRevealSerializer(StrictSerializer):
    chit = NumberField(MAX_SERIAL_NUMBER, error_messages=NO_CHIT)
    reason = SlugField(
        pgettext_lazy("field", "reason"),
        labels.REVEAL_REASONS,
        help_text="\n".join(f"* `{k}` - {why.text}" for k, why in labels.REVEAL_REASONS.items()),
        error_messages=if_missing(gettext_lazy("Say why the chit is turned over.")),
    )


class DinantShareSerializer(StrictSerializer):
    unit = TextField(
        error_messages=if_missing(gettext_lazy("Name the unit that takes this share."))
    )
    losses = NumberField(MAX_FIGURE, default=0, help_text="Step losses.")
    retreats = NumberField(MAX_FIGURE, default=0)
    eliminated = FlagField(default=False, help_text="Its losses eliminate it.")


class DinantSharingSerializer(StrictSerializer):
    chit = NumberField(MAX_SERIAL_NUMBER, error_messages=NO_CHIT)
    shares = ListField(
        child=DinantShareSerializer(),
        max_length=MAX_UNITS,
        error_messages={"max_length": UNIT_COUNT},
    )


ACTION_SERIALIZERS: dict[str, type[StrictSerializer]] = {
    "bands": NewDinantBandsSerializer,
    "fight": NewDinantFightSerializer,
    "superiority": DinantSuperioritySerializer,
    "call-off": DinantRevisionSerializer,
    "settle": DinantRevisionSerializer,
    "reveal": DinantRevealSerializer,
    "share": DinantSharingSerializer,
    "undo": DinantRevisionSerializer,
}
