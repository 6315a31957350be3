"""A battle as JSON. No serializer here reaches the pools."""

from typing import Any

from rest_framework import serializers as s

from armies.engine.document import limits
from armies.engine.vocabulary import SIDES
from armies.web.verdict_schema import texts
from scenarios.multiplayer.api import HostedSerializer

from ..core import figures
from ..core.combat import COLOURS, KINDS, ROLLS
from ..core.reading import LARGEST, LONGEST_NAME, MOST_UNITS

OPTIONAL: dict[str, Any] = {"required": False}


def figure(about: str, least: int = 0, most: int = LARGEST, **more: Any) -> s.IntegerField:
    return s.IntegerField(min_value=least, max_value=most, help_text=about, **more)


def flag(about: str) -> s.BooleanField:
    return s.BooleanField(help_text=about, required=False)


def die() -> s.IntegerField:
    return figure("Rivoli rolls it if it is left out.", 1, 6, **OPTIONAL)


def category() -> s.IntegerField:
    return figure("Null until the player's bands are entered.", 1, 5, allow_null=True)


class NewDinantSerializer(s.Serializer[Any]):
    name = s.CharField(max_length=limits.NAME, allow_blank=True, **OPTIONAL)


class DinantBandsSerializer(s.Serializer[Any]):
    """The player's own figures: the lowest margin of each category."""

    category_2 = figure("0 or 1, as the examples of play fix.", 0, 1)
    category_3 = figure("Above 1.", 2)
    category_4 = figure("Above category 3.", 3)
    category_5 = figure("Above category 4.", 4)


class DinantUnitSerializer(s.Serializer[Any]):
    name = s.CharField(max_length=LONGEST_NAME)
    factor = figure("Its combat factor.")
    quality = figure("Needed for a point unit that is fired at.", allow_null=True, **OPTIONAL)
    kind = s.ChoiceField(KINDS, **OPTIONAL)
    colour = s.ChoiceField(COLOURS, help_text="That of its combat factor.", **OPTIONAL)
    isolated = flag("Under an isolated marker.")


class DinantStackSerializer(s.Serializer[Any]):
    units = s.ListField(child=DinantUnitSerializer(), min_length=1, max_length=MOST_UNITS)
    point = figure("The point unit's index. The first by default.", 0, MOST_UNITS - 1, **OPTIONAL)
    terrain = s.ListField(
        child=s.ChoiceField(list(figures.TERRAIN)), help_text="Of its own hex.", **OPTIONAL
    )
    hex = s.CharField(max_length=LONGEST_NAME, allow_blank=True, **OPTIONAL)
    modifier = figure("The player's own, for this stack's fire.", -LARGEST, **OPTIONAL)


class DinantCombatSerializer(s.Serializer[Any]):
    side = s.ChoiceField(SIDES, help_text="The side that attacks.")
    attacker = DinantStackSerializer()
    defender = DinantStackSerializer()
    meuse = flag("Across the Meuse.")
    night = flag("In a night turn.")
    reaction = flag("Reaction fire at a crossing, which has no reply.")
    no_first_shot = flag("The anti-tank unit takes no first shot.")


class DinantDiceSerializer(s.Serializer[Any]):
    first_shot = die()
    attack = die()
    reply = die()


class NewDinantFightSerializer(DinantCombatSerializer):
    dice = DinantDiceSerializer(**OPTIONAL)


class DinantOddsQuestionSerializer(DinantCombatSerializer):
    bands = DinantBandsSerializer(allow_null=True, **OPTIONAL)


class DinantTermSerializer(s.Serializer[Any]):
    name = s.CharField()
    value = s.IntegerField()


class DinantShotSerializer(s.Serializer[Any]):
    roll = s.ChoiceField(list(ROLLS), source="shot.roll")
    side = s.ChoiceField(SIDES, source="shot.side", help_text="The side that fires.")
    terms = DinantTermSerializer(many=True, source="shot.terms")
    total = s.IntegerField(source="shot.total", help_text="What is added to the die.")
    quality = s.IntegerField(source="shot.quality", help_text="The enemy point unit's.")


class DinantChanceSerializer(s.Serializer[Any]):
    category = category()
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
    category = category()
    outcome = s.CharField()
    sum = s.CharField()
    reading = s.CharField()


class DinantFightSerializer(s.Serializer[Any]):
    combat = DinantCombatSerializer()
    results = DinantResultSerializer(many=True)
    stopped = s.BooleanField(help_text="The first shot eliminated the point unit.")
    settled = s.BooleanField(help_text="Its chits have been drawn.")


class DinantChitSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    colour = s.ChoiceField(list(figures.MIX))
    side = s.ChoiceField(SIDES)
    hex = s.CharField(allow_blank=True)
    units = texts("The units that it lies on.")
    point = s.CharField()
    eliminated = texts("Those of its units that take no share.")
    owed = s.BooleanField(help_text="Its whole colour was face down. It is drawn when revealed.")
    face = s.ChoiceField(list(figures.HITS), allow_null=True, help_text="Null while face down.")


class DinantBoxSerializer(s.Serializer[Any]):
    colour = s.ChoiceField(list(figures.MIX))
    pool = s.IntegerField()
    face_down = s.IntegerField()
    spent = texts("Revealed since the last reshuffle.")


class DinantProblemSerializer(s.Serializer[Any]):
    code = s.ChoiceField(["bands-needed", "all-face-down"])
    message = s.CharField()


class DinantLineSerializer(s.Serializer[Any]):
    by = s.ChoiceField(SIDES, help_text="The link that was used.")
    text = s.CharField()


class DinantSerializer(s.Serializer[Any]):
    name = s.CharField(allow_blank=True)
    revision = s.IntegerField()
    player_bands = DinantBandsSerializer(source="table.bands", allow_null=True)
    fight = DinantFightSerializer(source="table.fight", allow_null=True, help_text="The latest.")
    chits = DinantChitSerializer(source="table.chits", many=True)
    boxes = DinantBoxSerializer(source="table.boxes", many=True)
    problems = DinantProblemSerializer(source="table.problems", many=True)
    undoable = s.CharField(allow_null=True, help_text="What undo would take back.")
    log = DinantLineSerializer(many=True, help_text="Newest first.")


class HostedDinantSerializer(HostedSerializer):
    battle = DinantSerializer()


class DinantSuperioritySerializer(s.Serializer[Any]):
    roll = s.ChoiceField(list(ROLLS))


class DinantRevisionSerializer(s.Serializer[Any]):
    revision = s.IntegerField(min_value=0, help_text="Refused if it has moved on.", **OPTIONAL)


class DinantRevealSerializer(s.Serializer[Any]):
    chit = s.IntegerField(min_value=1)
    reason = s.ChoiceField(list(figures.REVEALS.items()))


class DinantShareSerializer(s.Serializer[Any]):
    unit = s.CharField()
    losses = figure("Step losses.", **OPTIONAL)
    retreats = figure("Retreats.", **OPTIONAL)
    eliminated = flag("Its losses eliminate it.")


class DinantSharingSerializer(s.Serializer[Any]):
    chit = s.IntegerField(min_value=1)
    shares = DinantShareSerializer(many=True)
