"""The force document."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers as s

from ..engine.document import limits
from ..engine.vocabulary import QUALITIES, SETTINGS, SIDES, Code

OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}
EXAMPLE = {
    "format": 1,
    "name": "Kampfgruppe Palais",
    "scenario": "grand-palais",
    "side": "german",
    "points": 1000,
    "platoons": [
        {
            "selector": "sicherung-zug",
            "units": [
                {"id": "lt", "unit": "german-second-lieutenant", "men": 2},
                {"unit": "heer-infantry-squad", "men": 8, "options": {"lmg": 1}, "rides_in": "t1"},
                {"unit": "heer-infantry-squad", "name": "2. Gruppe"},
                {"id": "t1", "unit": "german-truck"},
            ],
        },
        {"selector": "panzer-kompanie-paris", "units": [{"unit": "panther"}]},
    ],
}


def text(longest: int = limits.NAME, about: str | None = None) -> s.CharField:
    return s.CharField(max_length=longest, allow_blank=True, help_text=about, **OPTIONAL)


def whole(most: int, about: str | None = None, **options: Any) -> s.IntegerField:
    return s.IntegerField(min_value=0, max_value=most, help_text=about, **options)


def counts(about: str) -> s.DictField:
    return s.DictField(child=whole(limits.COUNT), help_text=about, **OPTIONAL)


class ForceUnitSerializer(s.Serializer[Any]):
    id = text(about="Unique in the force. One is given if it is absent.")
    unit = s.CharField(help_text="A slug from units/, or `unlisted` with a name and a price.")
    quality = s.ChoiceField(QUALITIES, help_text="By default regular, or its lowest.", **OPTIONAL)
    men = whole(limits.COUNT, "Leader included. By default the entry's minimum.", **OPTIONAL)
    options = counts("An option's slug, and how many.")
    rides_in = text(about="The id of its transport or tow.")
    name = text()
    notes = text(limits.NOTES)
    price = whole(limits.POINTS, "A house rule: its whole price.", **OPTIONAL)


class ForcePlatoonSerializer(s.Serializer[Any]):
    selector = s.CharField(help_text="A slug from selectors/.")
    name = text()
    notes = text(limits.NOTES)
    units = ForceUnitSerializer(many=True, **OPTIONAL)


@extend_schema_serializer(examples=[OpenApiExample("A legal force", EXAMPLE)])
class ForceSerializer(s.Serializer[Any]):
    format = s.IntegerField(min_value=1, max_value=limits.FORMAT, **OPTIONAL)
    name = text()
    notes = text(limits.NOTES)
    scenario = s.CharField(help_text="A slug from scenarios/, or null for free play.", **OPTIONAL)
    side = s.ChoiceField(SIDES)
    points = whole(limits.POINTS, "The agreed points, before the attacker's bonus.")
    attacker = s.BooleanField(help_text="Free play only.", **OPTIONAL)
    setting = s.ChoiceField(list(SETTINGS), help_text="Free play only.", **OPTIONAL)
    platoons = s.ListField(child=ForcePlatoonSerializer(), max_length=limits.PLATOONS)
    emplacements = counts("A slug from emplacements/, and how many.")
    waived = s.ListField(
        child=s.ChoiceField([str(code) for code in Code]),
        help_text="A house rule: problem codes to overlook.",
        **OPTIONAL,
    )
