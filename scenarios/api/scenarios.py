"""scenarios/"""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from rest_framework import serializers as s

from armies.common.serializers import texts
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext_lazy as _
from armies.web.catalogue_serializers import Named, Sourced, TermsSerializer, WithOrigin
from armies.web.catalogue_views import CatalogueViewSet

from ..briefing import Brief, brief_of
from ..models import Scenario, features
from ..objectives import ObjectiveKind


class ScenarioObjectiveSerializer(Named):
    kind = s.ChoiceField([str(kind) for kind in ObjectiveKind])
    points = s.IntegerField()
    scorer = s.CharField(help_text="Empty for a `hold`, which either side can score.")
    otherwise = s.IntegerField(help_text="The enemy's points each time it is not met.")
    otherwise_name = s.CharField()
    fate = s.CharField()
    side = s.CharField(help_text="Whose units the fate befalls.")
    unit = s.CharField(help_text="If it befalls only this unit.")


class ScenarioReminderSerializer(s.Serializer[Any]):
    turn = s.IntegerField(allow_null=True, help_text="Null for every turn.")
    side = s.CharField(help_text="Empty for both.")
    text = s.CharField()


class MapFeatureSerializer(s.Serializer[Any]):
    kind = s.ChoiceField([str(kind) for kind in features.FeatureKind])
    # DRF moves declared fields off the class, so this never hides Field.label.
    label = s.CharField()  # type: ignore[assignment]
    side = s.CharField()
    x = s.IntegerField()
    y = s.IntegerField()
    width = s.IntegerField()
    depth = s.IntegerField()
    reach = s.IntegerField()


class MapSerializer(s.Serializer[Any]):
    """A suggested layout, in inches from the north-west corner."""

    width = s.IntegerField()
    depth = s.IntegerField()
    features = MapFeatureSerializer(many=True)


class BriefSerializer(Sourced, WithOrigin):
    """Each text is a list of paragraphs."""

    account = texts()
    setup = texts()
    first_turn = texts()
    aims = texts()
    turns = s.IntegerField()
    victory = texts()
    objectives = ScenarioObjectiveSerializer(many=True)
    reminders = ScenarioReminderSerializer(many=True)
    rules = s.SerializerMethodField(help_text="The special rules in play, by whom they concern.")
    rulings = s.SerializerMethodField()
    map = MapSerializer(source="layout")

    def to_representation(self, instance: Scenario) -> Any:
        return super().to_representation(brief_of(instance.slug))

    def get_rules(self, brief: Brief) -> dict[str, list[str]]:
        return {group.slug: [rule.slug for rule in group.rules] for group in brief.special_rules}

    def get_rulings(self, brief: Brief) -> list[str]:
        return [ruling.slug for ruling in brief.rulings]


class ScenarioSerializer(Named):
    """Each of its two sides has its terms under its own slug."""

    number = s.IntegerField()
    date = s.DateField()
    place = s.CharField()
    summary = s.CharField()
    attacker = s.CharField(allow_null=True, help_text="The side with the bonus, if either has one.")
    brief = BriefSerializer(source="*")

    def to_representation(self, instance: Scenario) -> dict[str, Any]:
        terms = self.context["rulebook"].terms
        sides = {t.side: TermsSerializer(terms[instance.slug, t.side]).data for t in instance.sides}
        return sides | super().to_representation(instance)


class ScenarioSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = ScenarioSerializer

    def map_serializer(self, auto_schema: Any, direction: Any) -> Any:
        schema = auto_schema._map_basic_serializer(self.target, direction)
        terms = auto_schema.resolve_serializer(TermsSerializer, direction)
        return schema | {"additionalProperties": terms.ref}


def _by_attacker(rulebook: Rulebook) -> dict[str, set[str]]:
    """A side's slug."""
    attacks = [(t.side, t.scenario) for t in rulebook.terms.values() if t.bonus and t.scenario]
    return {side: {slug for by, slug in attacks if by == side} for side in rulebook.sides}


class ScenarioViewSet(CatalogueViewSet):
    """The scenarios, each with its brief and the terms under which its sides pick their forces."""

    noun, serializer_class = _("scenario"), ScenarioSerializer
    filters = {"attacker": _by_attacker}

    def things(self, rulebook: Rulebook) -> Mapping[str, Scenario]:
        known = Scenario.objects.filter(slug__in=rulebook.scenarios)
        return {each.slug: each.translated(rulebook.dictionary) for each in known.with_sides()}
