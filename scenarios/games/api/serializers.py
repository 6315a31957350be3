"""A game as JSON. These serializers read a Table, and describe it for the schema."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_field, extend_schema_serializer
from rest_framework import serializers as s

from armies.engine.document import limits
from armies.engine.generator.weights import STYLES
from armies.engine.vocabulary import SIDES
from armies.web.force_schema import ForceSerializer, whole
from armies.web.verdict_schema import VerdictSerializer, texts

from ...multiplayer.api import HostedSerializer
from ...objectives import FATES, ObjectiveKind
from ..core.marks import KEYS
from ..state import GameState

OPTIONAL: dict[str, Any] = {"required": False}


class CheckSerializer(s.Serializer[Any]):
    code = s.CharField()
    name = s.CharField()
    faults = texts("Empty if it passes.")


class PieceSerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    attrition = s.IntegerField()
    fate = s.ChoiceField(FATES, allow_null=True)
    fates = texts("What it can be marked as.")


class ScoreLineSerializer(s.Serializer[Any]):
    name = s.CharField()
    points = s.IntegerField()


class ScoreSerializer(s.Serializer[Any]):
    total = s.IntegerField(help_text="If the game ended now.")
    attrition = s.IntegerField(help_text="For the enemy's units destroyed.")
    victory_points = s.IntegerField()
    objectives = ScoreLineSerializer(many=True)
    dice = s.IntegerField(help_text="Its order dice still in the bag.")


class GameSideSerializer(s.Serializer[Any]):
    force = ForceSerializer()
    verdict = VerdictSerializer()
    units = PieceSerializer(many=True)
    score = ScoreSerializer()


class GameSidesSerializer(s.Serializer[Any]):
    german = GameSideSerializer(allow_null=True)
    french = GameSideSerializer(allow_null=True)


class GameObjectiveSerializer(s.Serializer[Any]):
    slug = s.CharField()
    kind = s.ChoiceField([str(kind) for kind in ObjectiveKind])
    name = s.CharField()
    worth = s.CharField()


class GameReminderSerializer(s.Serializer[Any]):
    side = s.CharField(help_text="Empty for both.")
    text = s.CharField()


class LoggedSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    by = s.ChoiceField(SIDES)
    turn = s.IntegerField()
    summary = s.CharField(source="mark.summary")


class GameSerializer(s.Serializer[Any]):
    scenario = s.CharField(source="game.scenario")
    points = s.IntegerField(source="game.points")
    status = s.ChoiceField(["setting-up", "playing", "ended"])
    checks = CheckSerializer(many=True, help_text="On the pair of forces. Empty once started.")
    sides = s.SerializerMethodField()
    turn = s.IntegerField(source="state.turn")
    turns = s.IntegerField(source="rules.turns")
    reminders = GameReminderSerializer(many=True, help_text="For this turn.")
    objectives = GameObjectiveSerializer(many=True, source="rules.objectives")
    progress = s.DictField(
        source="state.objectives", help_text="Each marked objective's count or holder; 1 if done."
    )
    marks = LoggedSerializer(many=True, source="log")
    winner = s.ChoiceField(SIDES, allow_null=True)
    result = s.CharField(allow_null=True)

    @extend_schema_field(GameSidesSerializer)
    def get_sides(self, table: GameState) -> dict[str, Any]:
        return {side: _side(table, side) if side in table.armies else None for side in SIDES}


def _side(table: GameState, side: str) -> dict[str, Any]:
    units = [
        {
            "id": piece.id,
            "name": piece.name,
            "attrition": piece.attrition,
            "fate": table.state.fate_of(piece) or None,
            "fates": piece.fates(table.rules),
        }
        for piece in table.pieces
        if piece.side == side
    ]
    army, score = table.armies[side], ScoreSerializer(table.scores[side]).data
    return {"force": army.force, "verdict": army.verdict, "units": units, "score": score}


class HostedGameSerializer(HostedSerializer):
    game = GameSerializer()


@extend_schema_serializer(
    examples=[OpenApiExample("Ready to play", {"scenario": "hotel-meurice", "generate": True})]
)
class NewGameSerializer(s.Serializer[Any]):
    scenario = s.CharField()
    points = whole(limits.POINTS, "By default the scenario's usual points.", **OPTIONAL)
    generate = s.BooleanField(help_text="Generates both forces.", **OPTIONAL)


class GameStyleSerializer(s.Serializer[Any]):
    style = s.ChoiceField(STYLES, **OPTIONAL)  # type: ignore[assignment]


@extend_schema_serializer(
    examples=[
        OpenApiExample(
            "A loss", {"type": "unit", "side": "german", "unit": "u2", "fate": "destroyed"}
        ),
        OpenApiExample("A new turn", {"type": "turn", "turn": 2}),
        OpenApiExample("An objective", {"type": "objective", "objective": "general", "done": True}),
    ]
)
class MarkSerializer(s.Serializer[Any]):
    type = s.ChoiceField(list(KEYS))
    turn = s.IntegerField(min_value=1, **OPTIONAL)
    side = s.ChoiceField(SIDES, help_text="Whose unit it is.", **OPTIONAL)
    unit = s.CharField(help_text="Its id.", **OPTIONAL)
    fate = s.ChoiceField(FATES, allow_null=True, help_text="Null puts it back in play.", **OPTIONAL)
    objective = s.CharField(**OPTIONAL)
    done = s.BooleanField(help_text="For a `feat`.", **OPTIONAL)
    count = whole(limits.COUNT, "For a `count`.", **OPTIONAL)
    step = s.ChoiceField([1, -1], help_text="For a `count`.", **OPTIONAL)
    holder = s.ChoiceField(SIDES, allow_null=True, help_text="For a `hold`.", **OPTIONAL)


class UndoSerializer(s.Serializer[Any]):
    number = s.IntegerField(help_text="Undoes only if this is still the last mark.", **OPTIONAL)
