"""POST /api/v1/choices/"""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..builder.all_choices import all_choices
from ..builder.army import ArmyChoice, RuleChoice
from ..builder.choices import Choice, CountChoice
from ..catalogue import current_rulebook
from ..common import heavy
from ..common.bodies import posted_json
from ..common.schema import error_responses
from ..engine.document import read_force
from ..engine.resolve import resolve_force
from ..web.serializers import ForceSerializer

REASON = "Why the rules bar it, or null if they allow it. The allowance is not considered."
COST = "What choosing it adds to the force's points."


class ChoiceSerializer(s.Serializer[Choice]):
    name = s.CharField()
    reason = s.CharField(source="why", allow_null=True, help_text=REASON)


class SelectorChoiceSerializer(ChoiceSerializer):
    slug = s.CharField(source="value")


class UnitChoiceSerializer(SelectorChoiceSerializer):
    kind = s.CharField()
    price = s.IntegerField(source="points", help_text="As it arrives, with its fewest men.")


class QualityChoiceSerializer(SelectorChoiceSerializer):
    chosen = s.BooleanField()
    price = s.IntegerField(source="points", allow_null=True, help_text="Before options.")
    cost = s.IntegerField(allow_null=True, help_text=COST)


class RideChoiceSerializer(ChoiceSerializer):
    id = s.SerializerMethodField(help_text="The vehicle's, or null for none.")
    chosen = s.BooleanField()
    price = s.IntegerField(source="points")

    def get_id(self, choice: Choice) -> str | None:
        return choice.value or None


class CountCostSerializer(s.Serializer[Any]):
    count = s.IntegerField()
    cost = s.IntegerField(help_text=COST)


class CountChoiceSerializer(s.Serializer[CountChoice]):
    slug = s.CharField(source="value")
    name = s.CharField()
    price = s.IntegerField(source="points", help_text="Of one, for this unit as it stands.")
    count = s.IntegerField(help_text="How many it has.")
    max = s.IntegerField(allow_null=True)
    counts = CountCostSerializer(many=True, help_text="With all that a change would take away.")
    reason = s.CharField(
        source="why", allow_null=True, help_text="Why it can't have one more, below its `max`."
    )


class OptionChoiceSerializer(CountChoiceSerializer):
    granted = s.BooleanField(help_text="The selector or the scenario offers it, not the unit type.")


class UnitChoicesSerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    points = s.IntegerField()
    qualities = QualityChoiceSerializer(many=True)
    men = CountChoiceSerializer(allow_null=True, help_text="Null if their number is fixed.")
    options = OptionChoiceSerializer(many=True)
    rides = RideChoiceSerializer(many=True, help_text="Among the platoon's vehicles.")
    new_rides = UnitChoiceSerializer(many=True, help_text="Vehicles to buy for it.")


class SlotChoicesSerializer(s.Serializer[Any]):
    slug = s.CharField(source="slot.slug")
    name = s.CharField(source="slot.name")
    min = s.IntegerField(source="slot.min")
    max = s.IntegerField(allow_null=True)
    count = s.IntegerField()
    units = UnitChoiceSerializer(source="with_reasons", many=True)


class PlatoonChoicesSerializer(s.Serializer[Any]):
    selector = s.CharField()
    name = s.CharField()
    slots = SlotChoicesSerializer(many=True)
    units = UnitChoicesSerializer(many=True)


class RuleChoiceSerializer(s.Serializer[RuleChoice]):
    slug = s.CharField(source="rule.slug", help_text="For the document's `army_rules`.")
    name = s.CharField(source="rule.name")
    reminder = s.CharField(source="rule.reminder")
    chosen = s.BooleanField(help_text="In the document, or else by default.")


class ArmyChoiceSerializer(s.Serializer[ArmyChoice]):
    text = s.CharField(source="rule.text")
    source = s.CharField(source="rule.citation")  # type: ignore[assignment]
    choices = RuleChoiceSerializer(many=True, help_text="The army may have one of them.")


class ChoicesSerializer(s.Serializer[Any]):
    platoons = PlatoonChoicesSerializer(many=True)
    selectors = SelectorChoiceSerializer(many=True, help_text="For another platoon.")
    army_rules = ArmyChoiceSerializer(
        many=True, help_text="What the whole army chooses. One choice may lead to another."
    )
    emplacements = CountChoiceSerializer(many=True)


class ChoicesView(APIView):
    """Takes a force document and gives what the builder would offer, priced. Saves nothing."""

    authentication_classes = ()

    @extend_schema(
        tags=["Forces"],
        request=ForceSerializer,
        responses={200: ChoicesSerializer, **error_responses(400, 413, 429)},
    )
    def post(self, request: Request) -> Response:
        document, rulebook = posted_json(request, heavy.LARGE_JOBS), current_rulebook()
        resolved = resolve_force(rulebook, read_force(rulebook, document))
        heavy.expect_units(len(resolved.units), heavy.LARGE_JOBS)
        return Response(ChoicesSerializer(all_choices(resolved)).data)
