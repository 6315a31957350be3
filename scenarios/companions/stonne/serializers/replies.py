"""A campaign as JSON, as the side in the context may see it."""

from typing import Any

from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers as s

from armies.common.serializers import texts
from scenarios.multiplayer.log import LogEntry
from scenarios.multiplayer.serializers import HostedSerializer, LogLineSerializer

from ..core import notices
from ..core.actions import describe
from ..core.campaign import Campaign
from ..core.checks import CODES
from ..core.firefight import PHASES, Firefight
from ..core.sides import SIDES
from ..sheet import is_made_up
from .chart import StonneChartSerializer
from .play import StonneReportSerializer


def figures(about: str) -> s.DictField:
    return s.DictField(child=s.IntegerField(), help_text=about)


class StonneProblemSerializer(s.Serializer[Any]):
    code = s.ChoiceField(CODES)
    message = s.CharField()
    source = s.CharField(help_text="The rule.")  # type: ignore[assignment]
    units = texts("The ids of the units that it is about.")


class StonneUnitSerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    group = s.CharField(source="group.id")
    b1_bis = s.IntegerField()
    pioniers = s.IntegerField()
    details = texts()


@extend_schema_serializer(component_name="StonneFielded")
class StonneDeploymentSerializer(s.Serializer[Any]):
    unit = StonneUnitSerializer(help_text="As it was at set-up.")
    retained = s.BooleanField()
    given = s.BooleanField(help_text="As part of the initial order of battle.")
    price = s.IntegerField()
    area = s.CharField(source="orders.area")
    start = s.CharField(source="orders.start")
    held = s.IntegerField(source="orders.held")


class StonneForceSerializer(s.Serializer[Any]):
    side = s.ChoiceField(list(SIDES))
    legal = s.BooleanField()
    cp = s.IntegerField(source="allowance.cp")
    spent = s.IntegerField()
    left = s.IntegerField()
    b1_bis = s.IntegerField(help_text="On the map.")
    fanatic = s.BooleanField(source="purchase.fanatic", help_text="As asked for in its purchase.")
    units = StonneDeploymentSerializer(many=True)
    withdrawn = StonneUnitSerializer(many=True)
    problems = StonneProblemSerializer(many=True)


class StonneEndRollSerializer(s.Serializer[Any]):
    turn = s.IntegerField()
    die = s.IntegerField()
    ends = s.BooleanField()
    working = s.CharField(source="calculation")


class StonneScoreSerializer(s.Serializer[Any]):
    casualties = s.IntegerField()
    buildings = s.IntegerField()
    terrain = s.IntegerField()
    bonus = s.IntegerField()
    total = s.IntegerField()
    working = s.CharField(source="calculation")


class StonneOutcomeSerializer(s.Serializer[Any]):
    winner = s.ChoiceField(list(SIDES))
    reasons = texts()


class StonnePromotionSerializer(s.Serializer[Any]):
    die = s.IntegerField()
    count = s.IntegerField()
    working = s.CharField(source="calculation")


class StonneFirefightSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    date = s.CharField()
    phase = s.ChoiceField(list(PHASES))
    ready = s.SerializerMethodField(help_text="The sides that have set up.")
    forces = s.SerializerMethodField(help_text="Only the link's own, until both have set up.")
    fanatic = s.BooleanField()
    low_visibility_turns = s.IntegerField(help_text="+1 from turn 1 to this one.")
    b1_bis_limit = s.IntegerField()
    buildings = figures("Each side's, at its start.")
    ends_on = figures("The highest die that ends it, after each turn.")
    turn_to_roll = s.IntegerField(allow_null=True)
    end_rolls = StonneEndRollSerializer(many=True)
    reports = s.DictField(child=StonneReportSerializer(), help_text="By unit.")
    refit_losses = s.SerializerMethodField()
    outcome = StonneOutcomeSerializer(allow_null=True)
    scores = s.DictField(child=StonneScoreSerializer(), help_text="By side.")
    promotions = s.DictField(child=StonnePromotionSerializer(), help_text="By side.")

    def get_ready(self, firefight: Firefight) -> list[str]:
        return sorted(firefight.ready)

    def get_refit_losses(self, firefight: Firefight) -> list[str]:
        return sorted(firefight.refit_losses)

    @extend_schema_field(StonneForceSerializer(many=True))
    def get_forces(self, firefight: Firefight) -> Any:
        seen = firefight.seen_by(self.context.get("side", ""))
        return StonneForceSerializer(seen, many=True).data


class StonneLoggedSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    date = s.CharField(source="values.date")
    by = s.ChoiceField(list(SIDES))
    text = s.SerializerMethodField()

    def get_text(self, entry: LogEntry) -> str:
        return str(describe(entry))


class StonneNoticeSerializer(s.Serializer[Any]):
    code = s.ChoiceField(notices.CODES)
    firefight = s.IntegerField(help_text="Its number.")
    message = s.CharField()


class StonneCampaignSerializer(s.Serializer[Any]):
    name = s.CharField()
    made_up = s.SerializerMethodField(help_text="Its chart holds figures from the example.")
    chart = StonneChartSerializer(help_text="The players' own figures.")
    chart_version = s.CharField(help_text="Changes with the chart or the name.")
    firefights = StonneFirefightSerializer(many=True, help_text="The last is the present one.")
    totals = figures("Each side's victory points.")
    streaks = figures("The firefights running in which each side has had the bonus.")
    sudden_death = s.ChoiceField(
        list(SIDES), allow_null=True, help_text="The side that has won by it."
    )
    over = s.BooleanField()
    notices = s.SerializerMethodField(help_text="What the page warns this link of.")
    log = StonneLoggedSerializer(many=True, source="log.in_effect", help_text="What is in effect.")
    history = s.SerializerMethodField(help_text="The log with each undo and redo.")

    @extend_schema_field(LogLineSerializer(many=True))
    def get_history(self, campaign: Campaign) -> Any:
        return LogLineSerializer(campaign.log.lines(describe), many=True).data

    @extend_schema_field(StonneNoticeSerializer(many=True))
    def get_notices(self, campaign: Campaign) -> Any:
        found = notices.notices(campaign, self.context.get("side", ""))
        return StonneNoticeSerializer(found, many=True).data

    def get_made_up(self, campaign: Campaign) -> bool:
        return is_made_up(campaign.chart)


class StonneHostedSerializer(HostedSerializer):
    campaign = StonneCampaignSerializer(help_text="As a spectator sees it.")
