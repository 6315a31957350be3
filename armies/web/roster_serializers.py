"""The roster as data. Its context has the `verdict` that it was built from."""

import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from ..engine.vocabulary import KINDS, QUALITIES, UNLISTED
from ..roster import army_rules, glossary, lines
from .catalogue_serializers import Named, Slugs
from .profile_serializers import (
    FacingSerializer,
    FactSourceSerializer,
    HighExplosiveSerializer,
    ProtectionSerializer,
)
from .serializers import VerdictSerializer


class RosterRuleSerializer(Named):
    summary = s.CharField(help_text="As in rules/. Empty for a rule that no source describes.")
    reminder = s.CharField(help_text="As the roster prints it: the summary, or a shorter form.")
    book = s.CharField(source="citation")


class Rules(s.ListField):
    """Writes slugs out as rules."""

    child = RosterRuleSerializer()

    def to_representation(self, data: Any) -> list[Any]:
        known = self.context["verdict"].resolved.rulebook.special_rules
        return super().to_representation([known[slug] for slug in data])


class WholeNumber(s.IntegerField):
    """The number that a figure's text is, such as 5 for '+5', or else None."""

    def to_representation(self, value: Any) -> Any:
        return int(value) if re.fullmatch(r"[+-]?\d{1,9}", value) else None


class RangeSerializer(s.Serializer[Any]):
    min = s.IntegerField()
    max = s.IntegerField()


class RosterWeaponSerializer(Named):
    """`range`, `shots` and `pen` are as printed, after the unit's rules."""

    count = s.IntegerField()
    mount = s.CharField(allow_blank=True)
    range = s.CharField()
    shots = s.CharField()
    pen = s.CharField()
    ranges = s.SerializerMethodField(help_text="In inches. A howitzer's second is indirect.")
    shots_number = WholeNumber(source="shots", allow_null=True, help_text="Null for a dice roll.")
    pen_number = WholeNumber(source="pen", allow_null=True, help_text="Null for none, or HE alone.")
    he = HighExplosiveSerializer(allow_null=True)
    rules = Rules(source="rule_slugs", help_text="Those that apply as this unit carries it.")

    @extend_schema_field(RangeSerializer(many=True))
    def get_ranges(self, weapon: lines.WeaponLine) -> list[dict[str, int]]:
        found = re.findall(r"(?:(\d+)[-–])?(\d+)", weapon.range)
        return [{"min": int(least or 0), "max": int(most)} for least, most in found]


class MoveSerializer(s.Serializer[Any]):
    advance = s.IntegerField(allow_null=True, help_text="In inches. With 0 it can only turn.")
    run = s.IntegerField(allow_null=True)


class RosterCommandSerializer(s.Serializer[Any]):
    bonus = s.IntegerField(help_text="To morale.")
    range = s.IntegerField(help_text="In inches.")
    extra_orders = s.IntegerField(source="orders")


class RosterVehicleSerializer(s.Serializer[Any]):
    movement = s.CharField()
    seats = s.IntegerField()
    tows = s.CharField(allow_blank=True, help_text="In words. Empty if the force has no gun.")


class RosterProfileSerializer(s.Serializer[Any]):
    """Not checked against the book. A figure that is not known is null."""

    kind = s.ChoiceField([*KINDS, UNLISTED], source="profile.kind")
    quality = s.ChoiceField(QUALITIES, source="profile.quality_slug", allow_null=True)
    men = s.IntegerField(source="profile.men")
    morale = s.IntegerField(source="profile.morale", allow_null=True)
    damage_value = s.IntegerField(
        source="profile.figures.damage", allow_null=True, help_text="A vehicle's is its hull's."
    )
    facings = s.DictField(
        source="profile.figures.facings",
        child=FacingSerializer(),
        help_text="Of armour, after its rules: front, side, rear and top.",
    )
    protection = ProtectionSerializer(source="profile.figures.protection", many=True)
    move = MoveSerializer(source="profile.figures")
    command = RosterCommandSerializer(
        source="profile.figures.command",
        required=False,
        help_text="Only for an officer or a command vehicle.",
    )
    removed_at = s.IntegerField(
        source="profile.removed_at",
        allow_null=True,
        help_text="Under a half-strength rule, it is removed with this many men left.",
    )
    weapons = RosterWeaponSerializer(source="profile.weapons", many=True)
    may_carry = RosterWeaponSerializer(
        source="profile.may_carry",
        many=True,
        help_text="If it is armed as modelled, each man has one of these.",
    )
    vehicle = RosterVehicleSerializer(source="profile.vehicle", allow_null=True)

    def to_representation(self, instance: Any) -> dict[str, Any]:
        written: dict[str, Any] = super().to_representation(instance)
        if written["command"] is None:
            del written["command"]
        return written


class RosterOptionSerializer(Named):
    count = s.IntegerField()
    points = s.IntegerField(help_text="For the whole count.")
    offered = s.BooleanField(help_text="If not, it costs nothing and gives nothing.")


class RosterUnitSerializer(RosterProfileSerializer):
    id = s.CharField()
    name = s.CharField()
    unit = s.CharField(source="slug", help_text="A slug from units/, or `unlisted`.")
    rules = Rules(source="rule_slugs", help_text="Its weapons have their own.")
    points = s.IntegerField(help_text="`base_points` and its options, or else its house price.")
    base_points = s.IntegerField(help_text="With all its men.")
    options = RosterOptionSerializer(many=True)
    house_price = s.BooleanField()
    price_source = s.CharField()
    price_note = s.CharField(
        allow_blank=True, help_text="Why it is free, or has a price of its platoon's own."
    )
    doubtful = s.BooleanField(help_text="Whether a price of its looks like a slip in the data.")
    note = s.CharField(
        allow_blank=True, help_text="In an army book's platoon, what is in doubt or left out."
    )
    attrition = s.IntegerField()
    rides_in = s.CharField(allow_null=True, help_text="The id of its transport or tow.")
    carries = Slugs(source="riders", help_text="The ids of the units that it carries or tows.")
    notes = s.CharField(allow_blank=True)


class RosterPlatoonSerializer(s.Serializer[Any]):
    name = s.CharField()
    selector = s.CharField(source="slug")
    points = s.IntegerField()
    notes = s.CharField(allow_blank=True)
    caution = s.CharField(allow_blank=True, help_text="On an army book's limits.")
    units = RosterUnitSerializer(many=True, help_text="In the selector's order.")


class RosterGivenSerializer(s.Serializer[Any]):
    """Figures that come with the scenario."""

    name = s.CharField()
    count = s.IntegerField()
    order_dice = s.IntegerField()
    attrition = s.IntegerField()
    note = s.CharField(allow_blank=True)
    rules = Rules(source="rule_slugs")
    profile = s.SerializerMethodField(help_text="Null for figures that are no unit.")

    @extend_schema_field(RosterProfileSerializer(allow_null=True))
    def get_profile(self, given: lines.GivenLine) -> Any:
        return RosterProfileSerializer(given, context=self.context).data if given.profile else None


class RosterEmplacementSerializer(Named):
    count = s.IntegerField()
    measure = s.CharField(allow_blank=True, help_text="What one purchase buys.")
    points = s.IntegerField(help_text="For the whole count.")
    rules = Rules(source="rule_slugs")


class RosterSerializer(s.Serializer[Any]):
    name = s.CharField()
    side = s.CharField()
    notes = s.CharField(allow_blank=True)
    platoons = RosterPlatoonSerializer(many=True)
    given = RosterGivenSerializer(many=True)
    emplacements = RosterEmplacementSerializer(many=True)
    rules = s.SerializerMethodField(help_text="All that it uses, the scenario's too, by name.")
    army_rules = s.SerializerMethodField(help_text="The whole army's, with its choices first.")
    verdict = s.SerializerMethodField()
    caution = s.CharField(help_text="Says what is not checked against the book.")
    community_note = s.CharField(allow_blank=True, help_text="If it has an army book's platoon.")
    fact_sources = FactSourceSerializer(source="transcriptions", many=True)
    credit = s.CharField()

    @extend_schema_field(RosterRuleSerializer(many=True))
    def get_rules(self, _roster: lines.Roster) -> Any:
        rules = glossary.rules_in_use(self.context["verdict"].resolved)
        return RosterRuleSerializer(rules, many=True).data

    @extend_schema_field(RosterRuleSerializer(many=True))
    def get_army_rules(self, _roster: lines.Roster) -> Any:
        rules = army_rules.army_rules(self.context["verdict"].resolved)
        return RosterRuleSerializer(rules, many=True).data

    @extend_schema_field(VerdictSerializer)
    def get_verdict(self, _roster: lines.Roster) -> Any:
        return VerdictSerializer(self.context["verdict"]).data
