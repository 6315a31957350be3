"""The figures of `engine.profile`, as JSON."""

from typing import Any

from rest_framework import serializers as s

from ..engine.profile import FACING_PEN


class FacingSerializer(s.Serializer[Any]):
    damage = s.IntegerField()
    pen = s.IntegerField(help_text="What a heavy weapon adds to its Pen here.")


class ProtectionSerializer(FacingSerializer):
    """A facing as it is against only some attacks."""

    rule = s.CharField(help_text="Its name.")
    facing = s.ChoiceField([*FACING_PEN])
    against = s.CharField()


class CommandSerializer(s.Serializer[Any]):
    bonus = s.IntegerField(help_text="To morale.")
    range = s.IntegerField(help_text="In inches.")
    orders = s.IntegerField(help_text="Extra orders.")


class UnitProfileSerializer(s.Serializer[Any]):
    """Not checked against the book. A figure that no source gives is null."""

    morale = s.IntegerField()
    damage = s.IntegerField(allow_null=True, help_text="Before any rule.")
    facings = s.DictField(
        child=FacingSerializer(), help_text="Of armour, after its rules: front, side, rear and top."
    )
    protection = ProtectionSerializer(many=True)
    advance = s.IntegerField(allow_null=True, help_text="In inches. With 0 it can only turn.")
    run = s.IntegerField(allow_null=True)
    command = CommandSerializer(allow_null=True)


class HighExplosiveSerializer(s.Serializer[Any]):
    template = s.IntegerField(help_text="In inches.")
    pen = s.IntegerField()
    pins = s.CharField(help_text="A dice roll.")
    hits = s.CharField(help_text="A dice roll, for a unit in a building.")


class FactSourceSerializer(s.Serializer[Any]):
    """A fan transcription of the rules."""

    key = s.CharField()
    name = s.CharField()
    url = s.CharField(allow_blank=True)
