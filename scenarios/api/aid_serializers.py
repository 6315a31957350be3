"""The table aids, as JSON."""

from typing import Any

from rest_framework import serializers as s

from armies.common.serializers import texts
from armies.web.catalogue_serializers import Named, Slugs, Sourced, Values

from ..aids import Attempt
from ..aids.tables import FACES


def die(**options: Any) -> s.IntegerField:
    return s.IntegerField(min_value=FACES[0], max_value=FACES[-1], **options)


class AidChoiceSerializer(Named):
    modifier = s.IntegerField()
    settles = s.CharField(allow_blank=True, help_text="The outcome, if this needs no roll.")


class AidQuestionSerializer(Named):
    choices = Values(child=AidChoiceSerializer())
    default = s.CharField()


class AidFollowUpSerializer(Named):
    faces = texts("What 1 to 6 give.")


class AidOutcomeSerializer(Named):
    band = s.CharField(allow_blank=True, help_text="Its totals as printed. Empty if not rolled.")
    text = s.CharField()
    only = s.DictField(child=s.CharField(), help_text="The answers under which this row holds.")
    then = AidFollowUpSerializer(many=True, help_text="The dice that follow, in order.")


class AidSerializer(Named, Sourced):
    summary = s.CharField()
    rules = Slugs(help_text="The special rules that call for it.")
    questions = Values(child=AidQuestionSerializer())
    outcomes = Values(child=AidOutcomeSerializer())
    oddities = texts("Where the printed rule is odd or silent.")


class AidOddsSerializer(s.Serializer[Any]):
    outcome = s.CharField(source="outcome.slug")
    faces = s.ListField(child=die(), help_text="Before modifiers.")
    chance = s.CharField(help_text="For one die, exactly: `1/3`.")
    probability = s.FloatField(source="chance")
    at_least_once = s.CharField(help_text="Among all `count` dice, exactly.")


class AidAttemptSerializer(s.Serializer[Any]):
    answers = s.DictField(child=s.CharField(), help_text="To every question, defaults included.")
    modifier = s.IntegerField()
    count = s.IntegerField(help_text="Dice to roll, follow-ups aside.")
    odds = AidOddsSerializer(many=True)


class AidWithOddsSerializer(AidSerializer, AidAttemptSerializer):
    def to_representation(self, instance: Attempt) -> dict[str, Any]:
        return {**AidSerializer(instance.aid).data, **AidAttemptSerializer(instance).data}


class AidFurtherSerializer(s.Serializer[Any]):
    slug = s.CharField(source="follow_up.slug")
    face = die()
    result = s.CharField()


class AidThrowSerializer(s.Serializer[Any]):
    face = die(source="reading.face")
    total = s.IntegerField(source="reading.total")
    sum = s.CharField(source="reading.sum")
    outcome = AidOutcomeSerializer(source="reading.outcome")
    remark = s.CharField(
        source="reading.remark", allow_blank=True, help_text="Why, if the total doesn't say."
    )
    further = AidFurtherSerializer(many=True)


class AidRollSerializer(s.Serializer[Any]):
    attempt = AidAttemptSerializer()
    dice = s.ListField(child=die(), help_text="Post these again for the same result.")
    throws = AidThrowSerializer(many=True)
    tally = s.SerializerMethodField(help_text="How often each outcome came.")

    def get_tally(self, roll: Any) -> dict[str, int]:
        return {outcome.slug: count for outcome, count in roll.tally}
