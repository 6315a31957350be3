"""The verdict."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers as s

from ..engine.vocabulary import Code, Hint
from .force_schema import ForceSerializer

EXAMPLE = {
    "legal": True,
    "points": 604,
    "allowance": 1300,
    "order_dice": 5,
    "attrition": 12,
    "units": [
        {"id": "lt", "points": 60, "attrition": 2},
        {"id": "u1", "points": 100, "attrition": 2},
        {"id": "u2", "points": 50, "attrition": 2},
        {"id": "t1", "points": 39, "attrition": 1},
        {"id": "u3", "points": 355, "attrition": 5},
    ],
    "problems": [],
    "waived": [],
    "hints": [],
    "house_rules": False,
    "house_rule_notes": [],
}


def texts(about: str | None = None) -> s.ListField:
    return s.ListField(child=s.CharField(), help_text=about)


def described(about: str) -> s.CharField:
    return s.CharField(help_text=about)


class FixSerializer(s.Serializer[Any]):
    # DRF moves declared fields off the class, so these never hide Field's own attributes.
    label = s.CharField()  # type: ignore[assignment]
    notes = texts("What else it changes.")
    cost = s.IntegerField(help_text="The change in the force's points.")
    over_points = s.IntegerField(help_text="How far over its allowance the force would then be.")
    force = ForceSerializer(help_text="The force with this fix made.")


class ProblemSerializer(s.Serializer[Any]):
    code = s.ChoiceField([str(code) for code in (*Code, *Hint)])
    message = s.CharField()
    source = described("Where the rule is written.")  # type: ignore[assignment]
    platoon = s.IntegerField(allow_null=True, help_text="Its index in the force.")
    units = texts("The ids of the units that it is about.")
    slot = s.CharField(allow_null=True)
    rulings = texts("Slugs from rulings/.")
    fixes = FixSerializer(many=True, required=False)


class PricedUnitSerializer(s.Serializer[Any]):
    id = s.CharField()
    points = s.IntegerField()
    attrition = s.IntegerField()


@extend_schema_serializer(examples=[OpenApiExample("A legal force's verdict", EXAMPLE)])
class VerdictSerializer(s.Serializer[Any]):
    legal = s.BooleanField()
    points = s.IntegerField()
    allowance = s.IntegerField()
    order_dice = s.IntegerField()
    attrition = s.IntegerField()
    units = PricedUnitSerializer(many=True)
    problems = ProblemSerializer(many=True)
    waived = ProblemSerializer(many=True)
    hints = ProblemSerializer(many=True)
    house_rules = s.BooleanField()
    house_rule_notes = texts()


class JudgedForceSerializer(s.Serializer[Any]):
    force = ForceSerializer()
    verdict = VerdictSerializer()
