"""What the routes take. These describe it for the schema; the core reads it."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers as s

from armies.engine.vocabulary import SIDES

from ..core import entries, losses, rules, victory
from ..core.force import STARTS
from ..core.purchases import PLACES
from ..core.reading import NAME


def names(about: str) -> s.ListField:
    return s.ListField(child=s.CharField(), required=False, help_text=about)


def count(about: str = "", most: int = 1_000, required: bool = False) -> s.IntegerField:
    return s.IntegerField(min_value=0, max_value=most, required=required, help_text=about or None)


def one_of(choices: Any, about: str = "") -> s.ChoiceField:
    return s.ChoiceField(list(choices), required=False, help_text=about or None)


class StonneChartRowSerializer(s.Serializer[Any]):
    date = s.CharField(help_text="Such as `15AMa`, in any letter case.")
    german_cp = count(required=True)
    german_parents = names("Those that may be bought from.")
    german_withdraws = names("Parents that withdraw.")
    french_cp = count(required=True)
    french_parents = names("Those that may be bought from.")
    french_withdraws = names("Parents that withdraw.")


class StonneGroupSerializer(s.Serializer[Any]):
    id = s.CharField(required=False, help_text="Made from its name. Send it back to rename it.")
    name = s.CharField(max_length=NAME)
    side = s.ChoiceField(SIDES)
    parent = s.CharField(max_length=NAME)  # type: ignore[assignment]
    cost = count(required=True)
    kind = s.ChoiceField(list(rules.KINDS))
    b1_bis = count(most=50)
    pioniers = count("How many Pionier Pz 1.", 50)
    elite = s.BooleanField(required=False, help_text="Holds for every group of its parent.")


class StonneChartSerializer(s.Serializer[Any]):
    firefights = StonneChartRowSerializer(many=True)
    groups = StonneGroupSerializer(many=True)


@extend_schema_serializer(examples=[OpenApiExample("The made-up example", {"example": True})])
class StonneChartSourceSerializer(s.Serializer[Any]):
    """Exactly one of `chart`, `csv` and `example`."""

    name = s.CharField(required=False, max_length=NAME)
    chart = StonneChartSerializer(required=False)
    csv = s.CharField(required=False, help_text="The text of a chart's CSV file.")
    example = s.BooleanField(required=False, help_text="A small chart of made-up figures.")


class StonneOrdersSerializer(s.Serializer[Any]):
    area = one_of(PLACES, "`map` unless given. `reserve` keeps it out of this firefight.")
    start = one_of(STARTS, "For a retained vehicle.")
    held = count("How many of its B1-bis stay off the map.", 50)


class StonneBoughtSerializer(StonneOrdersSerializer):
    group = s.CharField(help_text="A group's id.")


class StonneRetainedSerializer(StonneOrdersSerializer):
    unit = s.CharField(help_text="A retained unit's id.")


class StonnePurchaseSerializer(s.Serializer[Any]):
    bought = StonneBoughtSerializer(many=True, required=False)
    retained = StonneRetainedSerializer(many=True, required=False)
    fanatic = s.BooleanField(required=False, help_text="Declares it as set-up ends.")


class StonneReportSerializer(s.Serializer[Any]):
    fate = one_of(losses.FATES)
    exit = one_of(("", *losses.EXITS), "Required if it exited.")
    broken = s.BooleanField(required=False, help_text="As it exited.")
    check = one_of(("", *losses.CHECKS), "A broken unit's task check.")
    vp = count("What the enemy scores for it. Required for any loss.")
    b1_bis_lost = count(most=50)
    charges_used = count(most=50)
    note = s.CharField(required=False, allow_blank=True, max_length=200)


@extend_schema_serializer(examples=[OpenApiExample("Setting up", {"type": "ready"})])
class StonneEntrySerializer(StonneReportSerializer):
    """Each type takes only its own keys."""

    type = s.ChoiceField(
        list(entries.TYPES),
        help_text=" ".join(
            f"`{kind}`: {', '.join(keys) or 'no keys'}."
            for kind, (_, keys) in entries.TYPES.items()
        ),
    )
    firefight = s.CharField(required=False, help_text="A date. If it is not the present one: 409.")
    unit = s.CharField(required=False)
    turn = count("If another turn's roll is due: 409.", rules.LAST_TURN)
    die = s.IntegerField(min_value=1, max_value=6, required=False, help_text="Rolled if left out.")
    side = one_of(SIDES, "Whose promotions. The link's side unless given.")
    winner = one_of(SIDES, "For the first firefight only.")
    battle = one_of(victory.BATTLES, "For every later one.")
    german_buildings = count(most=victory.BUILDINGS)
    french_buildings = count(most=victory.BUILDINGS)
    german_terrain = count(most=victory.TERRAIN_HEXES)
    french_terrain = count(most=victory.TERRAIN_HEXES)
    german_prisoners = count("VP for prisoners taken.")
    french_prisoners = count("VP for prisoners taken.")
    german_other = count("Casualty VP scored, beyond those of the reports.")
    french_other = count("Casualty VP scored, beyond those of the reports.")


class StonneStepSerializer(s.Serializer[Any]):
    number = count("The entry meant. If another is next: 409.", 100_000)
