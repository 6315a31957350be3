"""The catalogue's things, as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from ..engine import profile
from ..engine.catalogue import Side, SpecialRule, UnitType, Weapon
from ..engine.fact_sources import sources_of
from ..engine.labels import PRICE_SOURCES
from ..engine.origins import ORIGINS
from ..engine.rules import Selector
from ..engine.vocabulary import KINDS, RuleKind
from .profile_serializers import (
    FactSourceSerializer,
    HighExplosiveSerializer,
    UnitProfileSerializer,
)


class Slugs(s.ListField):
    """A set has no order of its own, and an ETag promises the same bytes each time."""

    child = s.CharField()

    def to_representation(self, data: Iterable[str]) -> list[str]:
        return sorted(data) if isinstance(data, frozenset) else list(data)


class Values(s.ListField):
    """A mapping by slug, as a list: JSON objects promise no order."""

    def to_representation(self, data: Any) -> list[Any]:
        return super().to_representation(list(data.values()))


class Sourced(s.Serializer[Any]):
    # DRF moves declared fields off the class, so this never hides Field.source.
    source = s.CharField(help_text="Where it is written.")  # type: ignore[assignment]


class WithOrigin(s.Serializer[Any]):
    origin = s.ChoiceField(ORIGINS, help_text="Whether this site changed its figures, or added it.")


class Cited(WithOrigin):
    source = s.CharField(source="citation", help_text="Where it is written.")  # type: ignore[assignment]


class Named(s.Serializer[Any]):
    slug = s.CharField()
    name = s.CharField()


def by_quality(about: str) -> s.DictField:
    return s.DictField(child=s.IntegerField(), help_text=about)


class OptionAtQualitySerializer(s.Serializer[Any]):
    quality = s.CharField()
    max = s.IntegerField(help_text="0 if that quality can't have it.")
    cost = s.IntegerField()


class MenAtQualitySerializer(s.Serializer[Any]):
    quality = s.CharField()
    min = s.IntegerField()
    max = s.IntegerField()


class OptionSerializer(Named):
    cost = s.IntegerField(help_text="Each, or for each man if `per_man`.")
    per_man = s.BooleanField()
    max = s.IntegerField()
    takes = s.IntegerField(help_text="The men, besides the leader, that one occupies.")
    group = s.CharField(help_text="A unit has at most one option of a group.")
    requires = s.CharField()
    weapon = s.CharField()
    replaces = s.CharField()
    by_quality = OptionAtQualitySerializer(many=True, help_text="Where `max` or `cost` differs.")


class GrantedOptionSerializer(OptionSerializer, Cited):
    """An option that no unit has of its own."""


class ArmamentSerializer(s.Serializer[Any]):
    weapon = s.CharField(help_text="A slug from weapons/.")
    mount = s.CharField()
    each_man = s.BooleanField()
    instead = s.BooleanField(help_text="One man has it in place of the weapon that each carries.")


class UnitSerializer(Named, WithOrigin):
    aliases = Slugs()
    army = s.CharField()
    kind = s.ChoiceField(KINDS)
    men = s.SerializerMethodField(help_text="The fewest and the most. Null for a vehicle.")
    men_by_quality = MenAtQualitySerializer(many=True, help_text="Where they differ from `men`.")
    cost = by_quality("With the fewest men, for each quality on offer.")
    extra_man = by_quality("Each further man.")
    attrition = s.SerializerMethodField(help_text="For each quality.")
    gun_class = s.CharField()
    damage = s.IntegerField(allow_null=True)
    movement = s.CharField()
    seats = s.IntegerField()
    tows = Slugs(help_text="Gun classes.")
    weapons = ArmamentSerializer(many=True)
    rules = Slugs(source="special_rules")
    options = Values(child=OptionSerializer())
    source = s.ChoiceField([*PRICE_SOURCES], help_text="Of its price.")  # type: ignore[assignment]
    book = s.CharField()
    note = s.CharField()
    may_carry = Slugs(help_text="If it is armed as modelled, the weapons to choose from.")
    profiles = s.SerializerMethodField(help_text="For each quality, with no options.")

    @extend_schema_field(s.DictField(child=UnitProfileSerializer()))
    def get_profiles(self, unit_type: UnitType) -> dict[str, Any]:
        rules = [self.context["rulebook"].special_rules[slug] for slug in unit_type.special_rules]
        return {q: asdict(profile.type_profile(unit_type, q, rules)) for q in unit_type.cost}

    def get_men(self, unit_type: UnitType) -> list[int] | None:
        return None if unit_type.is_vehicle else [unit_type.min_men, unit_type.max_men]

    def get_attrition(self, unit_type: UnitType) -> dict[str, int]:
        return {quality: value.points for quality, value in unit_type.attrition.items()}


class WeaponSerializer(Named, WithOrigin):
    range = s.CharField()
    shots = s.CharField()
    pen = s.CharField()
    rules = Slugs(source="special_rules")
    he = s.SerializerMethodField(help_text="Its HE shell. A `pen` in figures is its other shell's.")

    @extend_schema_field(HighExplosiveSerializer(allow_null=True))
    def get_he(self, weapon: Weapon) -> dict[str, Any] | None:
        shell = profile.high_explosive(self.context["rulebook"], weapon)
        return asdict(shell) if shell else None


class SlotSerializer(Named, Cited):
    min = s.IntegerField()
    max = s.IntegerField(allow_null=True, help_text="Null for transports and tows.")
    units = Slugs()
    caps = s.DictField(child=s.IntegerField(), help_text="The most of single units.")
    core = Slugs(help_text="At least `core_min` come from these.")
    core_min = s.IntegerField()
    rulings = Slugs()


class ListRuleSerializer(Cited):
    kind = s.ChoiceField([str(kind) for kind in RuleKind])
    text = s.CharField()
    units = Slugs()
    kinds = Slugs()
    except_units = Slugs()
    settings = Slugs()
    qualities = Slugs()
    count = s.IntegerField(allow_null=True)
    vehicles = Slugs()
    option = GrantedOptionSerializer(allow_null=True)
    min = s.IntegerField(allow_null=True, help_text="How many units must have the `option`.")
    options = Slugs(help_text="Those that it bars or limits.")
    max = s.IntegerField(allow_null=True, help_text="The most of each, but for `count` units.")
    cost = by_quality("In place of the unit's own.")
    extra_man = by_quality("Likewise.")
    needs_count = s.IntegerField(
        allow_null=True, help_text="So many `needs_units` earn a free one."
    )
    needs_units = Slugs()
    is_copy = s.BooleanField(help_text="The free unit has no more than the cheapest of those.")
    special_rule = s.CharField(help_text="The one that it gives, or a choice's default.")
    choices = Slugs(help_text="A force puts one of these in its `army_rules`.")
    if_chosen = s.CharField(help_text="If any, it holds only for an army that chose this.")
    rulings = Slugs()


class SelectorSerializer(Named, Cited):
    aliases = Slugs()
    side = s.CharField()
    army = s.CharField(help_text="Empty unless it is from an army book.")
    community = s.BooleanField(help_text="From community data, not checked against the book.")
    note = s.CharField()
    slots = SlotSerializer(many=True)
    rules = s.SerializerMethodField()
    rulings = Slugs()

    @extend_schema_field(ListRuleSerializer(many=True))
    def get_rules(self, selector: Selector) -> Any:
        general = self.context["rulebook"].general_rules
        shared = (rule for rule in general if selector.slug in rule.selectors)
        return ListRuleSerializer([*shared, *selector.rules], many=True).data


class EmplacementSerializer(Named, Cited):
    measure = s.CharField(help_text="What one purchase buys.")
    cost = s.IntegerField()
    rules = Slugs(source="special_rules")


class SpecialRuleSerializer(Named, WithOrigin):
    category = s.CharField()
    summary = s.CharField(help_text="Empty for a rule that no source describes.")
    book = s.CharField(source="citation")
    reminder = s.CharField(help_text="As rosters print it: the summary, or a shorter form of it.")
    fact_sources = s.SerializerMethodField(help_text="With any, it is not checked against `book`.")
    he = s.SerializerMethodField()
    half_strength = s.BooleanField(help_text="It removes troops that have lost half their men.")
    not_on_vehicles = s.BooleanField(help_text="A vehicle and its weapons are free of it.")

    @extend_schema_field(FactSourceSerializer(many=True))
    def get_fact_sources(self, rule: SpecialRule) -> list[dict[str, str]]:
        return [asdict(source) for source in sources_of(rule.fact_sources)]

    @extend_schema_field(HighExplosiveSerializer(allow_null=True))
    def get_he(self, rule: SpecialRule) -> dict[str, Any] | None:
        return asdict(shell) if (shell := profile.shell_of(rule)) else None


class RulingSerializer(Sourced):
    slug = s.CharField()
    title = s.CharField()
    decision = s.CharField()
    reason = s.CharField()


class PlatoonTermsSerializer(s.Serializer[Any]):
    selector = s.CharField()
    min = s.IntegerField()
    max = s.IntegerField(allow_null=True)
    slots = SlotSerializer(many=True, help_text="Changes to the selector's slots.")
    rules = ListRuleSerializer(many=True)


class GivenSerializer(s.Serializer[Any]):
    name = s.CharField()
    count = s.IntegerField()
    order_dice = s.IntegerField()
    attrition = s.IntegerField()
    note = s.CharField()


class TermsSerializer(Cited):
    default_points = s.IntegerField()
    bonus = s.IntegerField(help_text="The attacker's extra points, in per cent.")
    setting = s.CharField()
    platoons = Values(child=PlatoonTermsSerializer())
    rules = ListRuleSerializer(many=True)
    emplacements = s.DictField(
        child=s.IntegerField(allow_null=True), help_text="Those allowed, each with any limit."
    )
    min_emplacements = s.IntegerField()
    given = GivenSerializer(many=True)
    rulings = Slugs()


class SideSerializer(Named):
    aliases = Slugs()
    colour = s.CharField(help_text="As CSS, for light paper.")
    dark_colour = s.CharField()
    armies = Slugs(help_text="Those whose units it fields.")
    selectors = s.SerializerMethodField(help_text="Those that it may field in free play.")
    scenarios = s.SerializerMethodField(help_text="Those that it plays in.")
    free_play = s.SerializerMethodField(help_text="Its terms with no scenario, if it has any.")

    def get_selectors(self, side: Side) -> list[str]:
        terms = self.context["rulebook"].terms.get((None, side.slug))
        return list(terms.platoons) if terms else []

    def get_scenarios(self, side: Side) -> list[str]:
        terms = self.context["rulebook"].terms
        return [scenario for scenario, slug in terms if scenario and slug == side.slug]

    @extend_schema_field(TermsSerializer(allow_null=True))
    def get_free_play(self, side: Side) -> Any:
        terms = self.context["rulebook"].terms.get((None, side.slug))
        return TermsSerializer(terms).data if terms else None
