"""What a mark, an undo and a redo accept, from the API and from a page's taps alike."""

from collections.abc import Collection, Mapping
from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from armies.common.conflicts import ConflictError
from armies.common.serializers import (
    FlagField,
    NumberField,
    SlugField,
    StrictSerializer,
    TextField,
    validated,
)
from armies.engine import words
from armies.engine.document import limits
from armies.engine.translation import gettext as _, gettext_lazy

from ..models import Game
from ..objectives import FATES, Objective, ObjectiveKind
from .state import GameState

OPTIONAL: dict[str, Any] = {"required": False}
# For each type of mark: the keys that it needs, and the others that it may have.
MARK_KEYS = {
    "turn": (["turn"], []),
    "unit": (["side", "unit"], ["fate"]),
    "objective": (["objective"], ["done", "count", "step", "holder"]),
    "end": ([], []),
}
VALUE_KEYS: dict[str, list[str]] = {
    ObjectiveKind.FEAT: ["done"],
    ObjectiveKind.COUNT: ["count", "step"],
    ObjectiveKind.HOLD: ["holder"],
}
# As a form posts them.
FLAGS = {"true": True, "false": False}
BAD_STEP: dict[str, Any] = {"invalid_choice": gettext_lazy("A step is 1 or -1.")}


class UndoSerializer(StrictSerializer):
    number = NumberField(
        limits.POINTS, help_text="Undoes only if this is still the last mark.", **OPTIONAL
    )


class GameRedoSerializer(StrictSerializer):
    number = NumberField(
        limits.POINTS, help_text="Redoes only if this is still the mark to redo.", **OPTIONAL
    )


class FateField(SlugField):
    """Checked once the unit is known, so that a refusal lists only that unit's fates."""

    def to_internal_value(self, data: Any) -> Any:
        return data


def _side(**options: Any) -> SlugField:
    return SlugField(gettext_lazy("side"), lambda context: context["state"].sides, **options)


def _markable(context: Mapping[str, Any]) -> dict[str, Objective]:
    return {o.slug: o for o in context["state"].rules.objectives if o.kind in VALUE_KEYS}


@extend_schema_serializer(
    examples=[
        OpenApiExample("A new turn", {"type": "turn", "turn": 2}),
        OpenApiExample("An objective", {"type": "objective", "objective": "general", "done": True}),
    ]
)
class MarkSerializer(StrictSerializer):
    type = SlugField(gettext_lazy("type of mark"), list(MARK_KEYS))
    turn = NumberField(help_text="From 1.", **OPTIONAL)
    side = _side(help_text="Whose unit it is.", **OPTIONAL)
    unit = TextField(help_text="Its id.", trim_whitespace=False, **OPTIONAL)
    fate = FateField(
        gettext_lazy("fate for this unit"),
        FATES,
        allow_null=True,
        help_text="Null puts it back in play.",
        **OPTIONAL,
    )
    objective = SlugField(gettext_lazy("objective"), _markable, **OPTIONAL)
    done = FlagField(help_text="For a `feat`.", **OPTIONAL)
    count = NumberField(help_text="For a `count`.", **OPTIONAL)
    step = serializers.ChoiceField(
        [1, -1], help_text="For a `count`.", error_messages=BAD_STEP, **OPTIONAL
    )
    holder = _side(allow_null=True, help_text="For a `hold`.", **OPTIONAL)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            self._keep_fields_for(data)
            data = data | {key: None for key in ("fate", "holder") if key in data and not data[key]}
            if "done" in data:
                data["done"] = FLAGS.get(str(data["done"]), data["done"])
        return super().to_internal_value(data)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Gives the arguments of `services.mark`."""
        state: GameState = self.context["state"]
        action = attrs.pop("type")
        if action == "turn" and not 1 <= attrs["turn"] <= state.rules.turns:
            message = _("The turns run from 1 to {last}.", last=state.rules.turns)
            raise ValidationError({"turn": message})
        if action == "unit":
            attrs = self._unit_values(state, **attrs)
        elif action == "objective":
            attrs = self._objective_values(**attrs)
        return {"action": action, **attrs}

    def _keep_fields_for(self, data: dict[str, Any]) -> None:
        """The keys that a mark may have depend on its type, and on its objective's kind."""
        type, slug = (str(data.get(key)).strip().lower() for key in ("type", "objective"))
        if type not in MARK_KEYS:
            return
        needed, optional = MARK_KEYS[type]
        if type == "objective":
            if not (objectives := _markable(self.context)):
                message = _("This scenario has no objective to mark. Mark its units.")
                raise ValidationError({"objective": message})
            optional = VALUE_KEYS[objectives[slug].kind] if slug in objectives else optional
        for name in self.fields.keys() - {"type", *needed, *optional}:
            del self.fields[name]
        for name in needed:
            self.fields[name].required = True

    def _unit_values(
        self, state: GameState, side: str, unit: str, fate: str = ""
    ) -> dict[str, Any]:
        if "fate" not in self.initial_data:
            message = _("`fate` is required. Null puts the unit back in play.")
            raise ValidationError({"fate": message})
        units = {each.id: each for each in state.forces[side].units}
        unit = _one_of("unit", _("unit id"), unit, units)
        fate = fate and _one_of(
            "fate", _("fate for this unit"), fate, units[unit].fates(state.rules)
        )
        return {"side": side, "unit": unit, "fate": fate}

    def _objective_values(self, objective: str, **given: Any) -> dict[str, Any]:
        keys = VALUE_KEYS[_markable(self.context)[objective].kind]
        if "holder" in self.initial_data:
            given.setdefault("holder", "")
        if len(given) != 1:
            choices = words.listed((f"`{key}`" for key in keys), "or")
            raise ValidationError({keys[0]: _("Give {keys}.", keys=choices)})
        [(key, value)] = given.items()
        value = int(value) if key == "done" else value
        return {"objective": objective, "step" if key == "step" else "value": value}


def _one_of(key: str, noun: str, value: str, known: Collection[str]) -> str:
    try:
        return SlugField(noun, known).to_internal_value(value)
    except ValidationError as error:
        raise ValidationError({key: error.detail}) from None


def read_mark(game: Game, data: Any) -> Any:
    """Raises DocumentError for a mark that makes no sense."""
    if not (state := GameState(game)).started:
        raise ConflictError(_("The game has not started."))
    return validated(MarkSerializer, data, state=state)
