"""The API's replies. No serializer here reaches the pools."""

from typing import Any

from rest_framework import serializers as s

from armies.common.serializers import texts
from scenarios.multiplayer.serializers import HostedSerializer

from ..core import figures
from ..core.labels import ROLL_NAMES
from ..core.sides import SIDE_NAMES
from ..serializers import DinantBandsSerializer, DinantCombatSerializer


def category_field() -> s.IntegerField:
    about = "Null until the player's bands are entered."
    return s.IntegerField(min_value=1, max_value=5, allow_null=True, help_text=about)


class DinantTermSerializer(s.Serializer[Any]):
    name = s.CharField()
    value = s.IntegerField()


class DinantShotSerializer(s.Serializer[Any]):
    roll = s.ChoiceField(list(ROLL_NAMES), source="shot.roll")
    side = s.ChoiceField(list(SIDE_NAMES), source="shot.side", help_text="The side that fires.")
    terms = DinantTermSerializer(many=True, source="shot.terms")
    total = s.IntegerField(source="shot.total", help_text="What is added to the die.")
    quality = s.IntegerField(source="shot.quality", help_text="The enemy point unit's.")


class DinantChanceSerializer(s.Serializer[Any]):
    category = category_field()
    outcome = s.CharField()
    faces = s.ListField(child=s.IntegerField(), help_text="The faces of the die that give it.")
    percent = s.IntegerField()


class DinantShotOddsSerializer(DinantShotSerializer):
    chances = DinantChanceSerializer(many=True)


class DinantOddsSerializer(s.Serializer[Any]):
    rolls = DinantShotOddsSerializer(many=True)


class DinantResultSerializer(DinantShotSerializer):
    die = s.IntegerField()
    rolled = s.BooleanField(help_text="False for a real die.")
    value = s.IntegerField()
    margin = s.IntegerField()
    superiority = s.BooleanField()
    category = category_field()
    outcome = s.CharField()
    sum = s.CharField()
    reading = s.CharField(source="explanation")


class DinantFightSerializer(s.Serializer[Any]):
    combat = DinantCombatSerializer()
    results = DinantResultSerializer(many=True)
    stopped = s.BooleanField(help_text="The first shot eliminated the point unit.")
    settled = s.BooleanField(help_text="Its chits have been drawn.")


class DinantChitSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    colour = s.ChoiceField(list(figures.POOLS))
    side = s.ChoiceField(list(SIDE_NAMES))
    hex = s.CharField(allow_blank=True)
    units = texts("The units that it lies on.")
    point = s.CharField()
    eliminated = texts("Those of its units that take no share.")
    owed = s.BooleanField(help_text="Its whole colour was face down. It is drawn when revealed.")
    face = s.ChoiceField(list(figures.HITS), allow_null=True, help_text="Null while face down.")


class DinantEliminatedSerializer(s.Serializer[Any]):
    side = s.ChoiceField(list(SIDE_NAMES))
    name = s.CharField()


class DinantBoxSerializer(s.Serializer[Any]):
    colour = s.ChoiceField(list(figures.POOLS))
    pool = s.IntegerField()
    face_down = s.IntegerField()
    spent = texts("Revealed since the last reshuffle.")


class DinantProblemSerializer(s.Serializer[Any]):
    code = s.ChoiceField(["bands-needed", "all-face-down"])
    message = s.CharField()


class DinantLineSerializer(s.Serializer[Any]):
    by = s.ChoiceField(list(SIDE_NAMES), help_text="The link that was used.")
    text = s.CharField()


class DinantSerializer(s.Serializer[Any]):
    name = s.CharField(allow_blank=True)
    revision = s.IntegerField()
    player_bands = DinantBandsSerializer(source="state.bands", allow_null=True)
    fight = DinantFightSerializer(source="state.fight", allow_null=True, help_text="The latest.")
    chits = DinantChitSerializer(source="state.chits", many=True)
    eliminated = DinantEliminatedSerializer(
        source="state.eliminated", many=True, help_text="They can't fight again."
    )
    boxes = DinantBoxSerializer(source="state.boxes", many=True)
    problems = DinantProblemSerializer(source="state.problems", many=True)
    undoable = s.CharField(allow_null=True, help_text="What undo would take back.")
    log = DinantLineSerializer(many=True, help_text="Newest first.")


class HostedDinantSerializer(HostedSerializer):
    battle = DinantSerializer(source="*")
