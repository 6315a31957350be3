"""A game as JSON."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from armies.common.serializers import texts
from armies.web.serializers import ForceSerializer, VerdictSerializer

from ...models import Game
from ...multiplayer.serializers import (
    BySeatSerializer,
    FastSerializer,
    HostedSerializer,
    LogLineSerializer,
)
from ...objectives import ObjectiveKind
from ..state import GameState
from .lobby_serializers import FreePlaySerializer, LobbySerializer
from .score_serializers import PieceSerializer, ScoreSerializer


class CheckSerializer(FastSerializer):
    code = s.CharField()
    name = s.CharField()
    faults = texts("Empty if it passes.")


class GameSideSerializer(FastSerializer):
    force = ForceSerializer(source="force.document")
    verdict = VerdictSerializer(source="force.verdict")
    units = PieceSerializer(many=True)
    score = ScoreSerializer()


class GameSidesSerializer(BySeatSerializer):
    """Keyed by the slugs of the game's two sides. Null for one that has no force yet."""

    value_serializer = GameSideSerializer
    nullable = True


class GameObjectiveSerializer(FastSerializer):
    slug = s.CharField()
    kind = s.ChoiceField([str(kind) for kind in ObjectiveKind])
    name = s.CharField()
    worth = s.CharField()


class GameReminderSerializer(FastSerializer):
    side = s.CharField(help_text="Empty for both.")
    text = s.CharField()


class LoggedSerializer(FastSerializer):
    number = s.IntegerField()
    by = s.CharField()
    turn = s.IntegerField()
    summary = s.CharField()


class GameSerializer(FastSerializer):
    title = s.CharField(help_text="The host's, or else the scenario's name.")
    date = s.DateField(allow_null=True)
    players = s.DictField(child=s.CharField(), help_text="Their names, by side.")
    scenario = s.CharField(source="game.scenario", help_text="Empty for free play.")
    free_play = FreePlaySerializer(source="agreement.free_play", allow_null=True)
    points = s.IntegerField(source="game.points")
    status = s.ChoiceField(["setting-up", "playing", "ended"])
    checks = CheckSerializer(many=True, help_text="On the pair of forces. Empty once started.")
    sides = GameSidesSerializer(source="side_states")
    lobby = LobbySerializer(source="*")
    turn = s.IntegerField(source="progress.turn")
    turns = s.IntegerField(source="rules.turns")
    reminders = GameReminderSerializer(many=True, help_text="For this turn.")
    objectives = GameObjectiveSerializer(many=True, source="rules.objectives")
    progress = s.DictField(
        source="progress.objectives",
        help_text="Each marked objective's count or holder; 1 if done.",
    )
    marks = LoggedSerializer(many=True, help_text="Those that have not been undone.")
    history = LogLineSerializer(many=True, help_text="Every mark, undo and redo.")
    winner = s.CharField(allow_null=True, help_text="A side's slug.")
    result = s.CharField(allow_null=True)


class HostedGameSerializer(HostedSerializer):
    game = s.SerializerMethodField()

    @extend_schema_field(GameSerializer)
    def get_game(self, game: Game) -> Any:
        return GameSerializer(GameState(game)).data
