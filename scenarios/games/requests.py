"""What the routes that set a game up accept."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer

from armies.common.serializers import (
    FlagField,
    NumberField,
    SlugField,
    StrictSerializer,
)
from armies.engine.document import limits
from armies.engine.generator.weights import STYLES
from armies.engine.translation import gettext_lazy

OPTIONAL: dict[str, Any] = {"required": False}


@extend_schema_serializer(
    examples=[OpenApiExample("Ready to play", {"scenario": "hotel-meurice", "generate": True})]
)
class NewGameSerializer(StrictSerializer):
    scenario = SlugField(gettext_lazy("scenario"), lambda context: context["rulebook"].scenarios)
    points = NumberField(
        limits.POINTS, help_text="By default the scenario's usual points.", **OPTIONAL
    )
    generate = FlagField(help_text="Generates both forces.", **OPTIONAL)


class GameStyleSerializer(StrictSerializer):
    style = SlugField(gettext_lazy("style"), STYLES, default=STYLES[0])  # type: ignore[assignment]
