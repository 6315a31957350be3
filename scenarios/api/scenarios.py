"""scenarios/"""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from armies.api.catalogue.base import Catalogue
from armies.api.catalogue.serializers import Named, TermsSerializer
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import SIDES

from ..models import Scenario


@extend_schema_field(TermsSerializer)
class SideField(s.Field[Any, Any, Any, Any]):
    """The terms of the side that the field is named for."""

    def to_representation(self, value: Any) -> Any:
        return TermsSerializer(self.context["rulebook"].terms[value.scenario, value.side]).data


class ScenarioSerializer(Named):
    number = s.IntegerField()
    date = s.DateField()
    place = s.CharField()
    summary = s.CharField()
    attacker = s.ChoiceField(SIDES, allow_null=True)
    german = SideField()
    french = SideField()


def _by_attacker(rulebook: Rulebook) -> dict[str, set[str]]:
    """`german` or `french`."""
    attacks = [terms for terms in rulebook.terms.values() if terms.bonus]
    return {side: {t.scenario for t in attacks if t.side == side and t.scenario} for side in SIDES}


class Scenarios(Catalogue):
    """The scenarios, each with the terms under which its sides pick their forces."""

    noun, serializer_class = "scenario", ScenarioSerializer
    filters = {"attacker": _by_attacker}

    def things(self, rulebook: Rulebook) -> Mapping[str, Scenario]:
        known = Scenario.objects.filter(slug__in=rulebook.scenarios)
        return {scenario.slug: scenario for scenario in known.select_related(*SIDES)}
