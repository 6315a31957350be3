"""A side's units and score as JSON."""

from rest_framework import serializers as s

from armies.common.serializers import texts

from ...multiplayer.serializers import FastSerializer
from ...objectives import FATES


class OrderTestSerializer(FastSerializer):
    needs = s.IntegerField(help_text="It passes on this or less, on two dice.")
    chance = s.FloatField(source="share", help_text="From 0 to 1.")
    text = s.CharField()


class CardSerializer(FastSerializer):
    values = s.DictField(help_text="By the type of mark that sets each. `spent` is by weapon.")
    order_test = OrderTestSerializer(allow_null=True, help_text="Null if it has no morale.")
    rally = OrderTestSerializer(allow_null=True, help_text="The test that ignores its pins.")
    warnings = texts("Rivoli never removes a unit by itself.")


class PieceSerializer(FastSerializer):
    id = s.CharField(source="unit.id")
    name = s.CharField(source="unit.name")
    attrition = s.IntegerField(source="unit.attrition")
    fate = s.ChoiceField(FATES, allow_null=True)
    fates = texts("What it can be marked as.")
    card = CardSerializer(allow_null=True, help_text="Null until the start.")


class ScoreLineSerializer(FastSerializer):
    name = s.CharField()
    points = s.IntegerField()
    is_due = s.BooleanField(help_text="It is won only when the game ends.")


class ScoreSerializer(FastSerializer):
    total = s.IntegerField(help_text="If the game ended now.")
    won = s.IntegerField(help_text="The part of the total that is already won.")
    due = s.IntegerField(help_text="The rest, which falls due at the end.")
    attrition = s.IntegerField(help_text="For the enemy's units destroyed.")
    victory_points = s.IntegerField()
    objectives = ScoreLineSerializer(many=True)
    dice = s.IntegerField(help_text="Its order dice that are still in the game.")
    dice_to_draw = s.IntegerField(help_text="Those of units that have had no order this turn.")
