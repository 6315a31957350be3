"""A side's units and score as JSON."""

from rest_framework import serializers as s

from armies.common.serializers import texts

from ...multiplayer.serializers import (
    FastSerializer,
)
from ...objectives import FATES


class PieceSerializer(FastSerializer):
    id = s.CharField(source="unit.id")
    name = s.CharField(source="unit.name")
    attrition = s.IntegerField(source="unit.attrition")
    fate = s.ChoiceField(FATES, allow_null=True)
    fates = texts("What it can be marked as.")


class ScoreLineSerializer(FastSerializer):
    name = s.CharField()
    points = s.IntegerField()


class ScoreSerializer(FastSerializer):
    total = s.IntegerField(help_text="If the game ended now.")
    attrition = s.IntegerField(help_text="For the enemy's units destroyed.")
    victory_points = s.IntegerField()
    objectives = ScoreLineSerializer(many=True)
    dice = s.IntegerField(help_text="Its order dice still in the bag.")
