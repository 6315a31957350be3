"""What a mark, an undo and a redo accept, from the API and from a page's taps alike."""

from collections.abc import Collection, Mapping
from copy import deepcopy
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
from .core import cards
from .core.marks import ORDER
from .core.units import GameUnit
from .state import GameState

OPTIONAL: dict[str, Any] = {"required": False}
# For each type of mark: the keys that it needs, and the others that it may have.
MARK_KEYS = {
    "turn": (["turn"], []),
    "unit": (["side", "unit"], ["fate"]),
    "objective": (["objective"], ["done", "count", "step", "holder"]),
    "end": ([], []),
    "reopen": ([], []),
    **{name: (["side", "unit"], ["value"]) for name in (ORDER, cards.OFFICER, *cards.FLAGS)},
    **{name: (["side", "unit"], ["value", "step"]) for name in (cards.PINS, cards.MEN)},
    cards.SPENT: (["side", "unit"], ["value", "step", "weapon"]),
}
ANY_MARK_KEYS = ("during", "waited")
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


class PageUndoSerializer(UndoSerializer):
    """`tap` names a mark whose number the page has not heard yet."""

    tap = TextField(**OPTIONAL)
    waited = TextField(**OPTIONAL)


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
        OpenApiExample("A pin", {"type": "pins", "side": "german", "unit": "u2", "step": 1}),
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
        [1, -1],
        help_text="For a `count`, pins, men or what is spent.",
        error_messages=BAD_STEP,
        **OPTIONAL,
    )
    holder = _side(allow_null=True, help_text="For a `hold`.", **OPTIONAL)
    value = serializers.JSONField(
        allow_null=True,
        help_text="On a unit's card: a count, true or false, an order, or an officer's unit id. "
        "Null puts it back as it began.",
        **OPTIONAL,
    )
    weapon = TextField(help_text="Which is spent, if the unit has several kinds.", **OPTIONAL)
    during = NumberField(
        help_text="The turn in which it happened. By default this one.", **OPTIONAL
    )
    waited = FlagField(
        help_text="It was made with no signal, so it counts after the end.", **OPTIONAL
    )

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            data = data | {key: None for key in ("fate", "holder") if key in data and not data[key]}
            data |= {key: _as_flag(data[key]) for key in ("done", "waited") if key in data}
        return super().to_internal_value(data)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Gives the arguments of `services.mark`."""
        state: GameState = self.context["state"]
        action = attrs.pop("type")
        for key in attrs.keys() & {"turn", "during"}:
            if not 1 <= attrs[key] <= state.rules.turns:
                message = _("The turns run from 1 to {last}.", last=state.rules.turns)
                raise ValidationError({key: message})
        shared = {key: attrs.pop(key) for key in attrs.keys() & ANY_MARK_KEYS}
        if action == "unit":
            attrs = self._unit_values(state, **attrs)
        elif action == "objective":
            attrs = self._objective_values(**attrs)
        elif "unit" in attrs:
            attrs = self._card_values(state, action, **attrs)
        return {"action": action, **attrs, **shared}

    def get_fields(self) -> dict[str, Any]:
        """The keys that a mark may have depend on its type, and on its objective's kind."""
        data = getattr(self, "initial_data", None)
        data = data if isinstance(data, dict) else {}
        type, slug = (str(data.get(key)).strip().lower() for key in ("type", "objective"))
        if type not in MARK_KEYS:
            return super().get_fields()
        needed, optional = MARK_KEYS[type]
        if type == "objective":
            if not (objectives := _markable(self.context)):
                message = _("This scenario has no objective to mark. Mark its units.")
                raise ValidationError({"objective": message})
            optional = VALUE_KEYS[objectives[slug].kind] if slug in objectives else optional
        names = ("type", *needed, *optional, *ANY_MARK_KEYS)
        fields = {name: deepcopy(self._declared_fields[name]) for name in names}
        for name in needed:
            fields[name].required = True
        return fields

    def _unit_values(
        self, state: GameState, side: str, unit: str, fate: str = ""
    ) -> dict[str, Any]:
        if "fate" not in self.initial_data:
            message = _("`fate` is required. Null puts the unit back in play.")
            raise ValidationError({"fate": message})
        found = _unit(state, side, unit)
        fate = fate and _one_of("fate", _("fate for this unit"), fate, found.fates(state.rules))
        return {"side": side, "unit": found.id, "fate": fate}

    def _card_values(
        self, state: GameState, action: str, side: str, unit: str, weapon: str = "", **given: Any
    ) -> dict[str, Any]:
        found = _unit(state, side, unit)
        trackers = {t.weapon: t for t in state.card_of(found).trackers if t.action == action}
        if not trackers:
            message = _("{unit} has no `{type}` on its card.", unit=found.name, type=action)
            raise ValidationError({"type": message})
        if weapon or len(trackers) > 1:
            weapon = _one_of("weapon", _("one-shot weapon of this unit"), weapon, trackers)
        tracker = trackers[weapon or next(iter(trackers))]
        if ("value" in self.initial_data) == ("step" in given):
            keys = words.listed(
                (f"`{key}`" for key in ("value", "step") if key in self.fields), "or"
            )
            raise ValidationError({"value": _("Give {keys}.", keys=keys)})
        if "step" not in given:
            given["value"] = _tracked_value(tracker, given.get("value"))
        named = {"weapon": tracker.weapon} if tracker.weapon else {}
        return {"side": side, "unit": found.id, **named, **given}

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


def _unit(state: GameState, side: str, id: str) -> GameUnit:
    units = {unit.id: unit for unit in state.forces[side].units}
    return units[_one_of("unit", _("unit id"), id, units)]


def _tracked_value(tracker: cards.Tracker, value: Any) -> Any:
    if value is None or value == "":
        return tracker.start
    if tracker.action in cards.COUNTERS:
        return _read("value", NumberField(tracker.most), value)
    if tracker.action in cards.FLAGS:
        return _read("value", FlagField(), _as_flag(value))
    noun = _("order") if tracker.action == ORDER else _("id of an officer on this side")
    return _one_of("value", noun, value, list(filter(None, tracker.effects)))


def _as_flag(value: Any) -> Any:
    return FLAGS.get(str(value), value)


def _one_of(key: str, noun: str, value: str, known: Collection[str]) -> Any:
    return _read(key, SlugField(noun, known), value)


def _read(key: str, field: serializers.Field[Any, Any, Any, Any], value: Any) -> Any:
    try:
        return field.to_internal_value(value)
    except ValidationError as error:
        raise ValidationError({key: error.detail}) from None


def read_mark(game: Game, data: Any) -> Any:
    """Raises DocumentError for a mark that makes no sense."""
    if not (state := GameState(game)).started:
        raise ConflictError(_("The game has not started."))
    return validated(MarkSerializer, data, state=state)
