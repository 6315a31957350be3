"""What a game shows before its start, as JSON."""

from typing import Any

from rest_framework import serializers as s

from armies.engine.document import write_force
from armies.engine.verdict import Verdict
from armies.web.serializers import ForceSerializer, VerdictSerializer

from ...multiplayer.serializers import BySeatSerializer, FastSerializer
from ..lobby import LobbySide


class FreePlaySerializer(FastSerializer):
    turns = s.IntegerField()
    scoring = s.CharField(help_text="`attrition`, or `units` for one point a unit.")
    attacker = s.CharField(help_text="A side's slug, or empty.")


class StrengthSerializer(FastSerializer):
    order_dice = s.IntegerField()
    men = s.IntegerField()
    armour = s.IntegerField(help_text="Tanks, armoured cars and self-propelled guns.")
    anti_tank = s.IntegerField(help_text="Weapons with a Pen of +2 or more.")


class JudgedForceSerializer(s.Serializer[Any]):
    force = ForceSerializer()
    verdict = VerdictSerializer()

    def to_representation(self, instance: Verdict) -> dict[str, Any]:
        return {"force": write_force(instance.resolved.force), "verdict": instance.as_json()}


class TeamPlatoonSerializer(FastSerializer):
    platoon = s.IntegerField()
    selector = s.CharField()
    brought = JudgedForceSerializer(source="verdict", allow_null=True)


class ReplacedForceSerializer(FastSerializer):
    id = s.CharField(help_text="For play/restore/.")
    platoon = s.IntegerField(help_text="0 for a whole force.")
    brought = JudgedForceSerializer(source="verdict")


class LobbySideSerializer(FastSerializer):
    allowance = s.IntegerField()
    spent = s.IntegerField()
    strength = StrengthSerializer(allow_null=True)
    platoons = TeamPlatoonSerializer(many=True, help_text="Empty unless it is a game for teams.")
    replaced = ReplacedForceSerializer(many=True)


class LobbySerializer(BySeatSerializer):
    """Keyed by the slugs of the game's two sides. Empty once started."""

    value_serializer = LobbySideSerializer

    def to_representation(self, instance: Any) -> dict[str, Any]:
        sides = () if instance.started else instance.sides
        return super().to_representation({side: LobbySide(instance, side) for side in sides})
