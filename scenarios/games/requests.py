"""What the routes that set a game up accept."""

import datetime
from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from armies.common.serializers import (
    FlagField,
    ListField,
    NumberField,
    SlugField,
    StrictSerializer,
    TextField,
)
from armies.engine.document import DocumentError, Fault, limits
from armies.engine.document.errors import quoted
from armies.engine.generator.weights import STYLES
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext as _, gettext_lazy

from .core.agreement import MAX_NAME, MAX_TURNS, SCORING_NAMES, Agreement, FreePlay, agree

OPTIONAL: dict[str, Any] = {"required": False}


def _free_play_side(**kwargs: Any) -> SlugField:
    return SlugField(gettext_lazy("side"), lambda it: it["rulebook"].sides_of(None), **kwargs)


class FreePlayRequestSerializer(StrictSerializer):
    turns = NumberField(MAX_TURNS, 1, help_text="By default 6.", **OPTIONAL)
    scoring = SlugField(
        gettext_lazy("scoring"),
        tuple(SCORING_NAMES),
        help_text="`attrition`, the default, or `units` for one point a unit.",
        **OPTIONAL,
    )
    attacker = _free_play_side(help_text="The side that may take the bonus.", **OPTIONAL)
    sides = ListField(
        child=_free_play_side(),
        max_length=2,
        help_text="By default the first two. With one twice, the second plays as `SIDE-b`.",
        **OPTIONAL,
    )


class GameChangesSerializer(StrictSerializer):
    title = TextField(MAX_NAME, help_text="If empty, the scenario's name is shown.", **OPTIONAL)
    date = TextField(help_text="Such as 2031-08-25, or empty for none.", **OPTIONAL)
    players = serializers.DictField(
        child=TextField(MAX_NAME), help_text="Their names, by side.", **OPTIONAL
    )
    points = NumberField(limits.POINTS, help_text="Until the start.", **OPTIONAL)

    def validate_date(self, text: str) -> datetime.date | None:
        try:
            return datetime.date.fromisoformat(text) if text else None
        except ValueError:
            raise serializers.ValidationError(_("Expected a date such as 2031-08-25.")) from None


@extend_schema_serializer(
    examples=[
        OpenApiExample("Ready to play", {"scenario": "hotel-meurice", "generate": True}),
        OpenApiExample("Free play", {"free_play": {"turns": 5, "scoring": "units"}}),
    ]
)
class NewGameSerializer(GameChangesSerializer):
    scenario = SlugField(
        gettext_lazy("scenario"),
        lambda context: context["rulebook"].scenarios,
        help_text="Give either this or `free_play`.",
        **OPTIONAL,
    )
    free_play = FreePlayRequestSerializer(**OPTIONAL)
    points = NumberField(
        limits.POINTS, help_text="By default the scenario's usual points.", **OPTIONAL
    )
    generate = FlagField(help_text="Generates both forces.", **OPTIONAL)


def read_agreement(rulebook: Rulebook, asked: dict[str, Any]) -> Agreement:
    """From what NewGameSerializer has read. Raises DocumentError."""
    if ("scenario" in asked) == ("free_play" in asked):
        raise DocumentError(Fault("scenario", _("Give either `scenario` or `free_play`.")))
    free_play = dict(asked.get("free_play", {}))
    sides = free_play.pop("sides", ())
    game = asked.get("scenario") or FreePlay(**free_play)
    return agree(rulebook, game, asked.get("points"), sides)


def check_players(asked: dict[str, Any], sides: tuple[str, ...]) -> None:
    for side in sorted(asked.get("players", {}).keys() - set(sides)):
        message = _("The side {side} doesn't play in this game. Its sides are {sides}.")
        names = ", ".join(map(quoted, sides))
        raise DocumentError(Fault("players", message.format(side=quoted(side), sides=names)))


class PlaceSerializer(StrictSerializer):
    platoon = NumberField(
        limits.PLATOONS, default=0, help_text="A team-mate's, from 1. By default the whole force."
    )


class GameStyleSerializer(PlaceSerializer):
    style = SlugField(gettext_lazy("style"), STYLES, default=STYLES[0])  # type: ignore[assignment]


class RestoreSerializer(StrictSerializer):
    id = TextField(help_text="From the side's `replaced`.")
