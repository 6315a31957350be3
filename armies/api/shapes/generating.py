"""A request for a force, and its reply."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers as s

from ...engine.document import limits
from ...engine.generator.request import MOST_SEED
from ...engine.generator.weights import STYLES
from ...engine.vocabulary import SETTINGS, SIDES
from ...web.force_schema import OPTIONAL, ForceSerializer, whole
from ...web.verdict_schema import JudgedForceSerializer, texts

EXAMPLE = {"scenario": "hotel-meurice", "side": "french", "points": 1000, "seed": 7}


@extend_schema_serializer(examples=[OpenApiExample("A force for scenario 7", EXAMPLE)])
class OrderSerializer(s.Serializer[Any]):
    scenario = s.CharField(help_text="A slug from scenarios/. None is free play.", **OPTIONAL)
    side = s.ChoiceField(SIDES, help_text="Required, unless `force` has it.", **OPTIONAL)
    points = whole(limits.POINTS, "Required, unless `force` has it.", **OPTIONAL)
    attacker = s.BooleanField(help_text="Free play only.", **OPTIONAL)
    setting = s.ChoiceField(list(SETTINGS), help_text="Free play only.", **OPTIONAL)
    seed = whole(MOST_SEED, "The same seed gives the same force.", **OPTIONAL)
    style = s.ChoiceField(STYLES, **OPTIONAL)  # type: ignore[assignment]
    selectors = s.ListField(
        child=s.CharField(),
        max_length=limits.PLATOONS,
        help_text="The platoons to field: a slug from selectors/ for each.",
        **OPTIONAL,
    )
    force = ForceSerializer(help_text="A force to complete.", **OPTIONAL)


class GeneratedSerializer(JudgedForceSerializer):
    seed = s.IntegerField(help_text="The one given, or the one drawn.")
    notes = texts("What changed in the units given, and any points that can't be spent.")
