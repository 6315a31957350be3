from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from armies.admin.base import Inline, ListingAdmin, TableInline, link_to
from armies.admin.forms import CheckedForm
from armies.engine.vocabulary import DEFAULT_SETTING, SIDES
from armies.models import Listing, Terms

from .models import Feature, Objective, Reminder, Scenario

RULES = ["rules_terrain", "rules_french", "rules_german", "rules_both"]


class ScenarioForm(CheckedForm):
    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"]
        if other := Scenario.objects.filter(number=number).exclude(pk=self.instance.pk).first():
            raise ValidationError(f"{other} already has this number.")
        return number


class ObjectiveInline(Inline):
    model = Objective
    fields = [
        ("slug", "kind", "position"),
        ("name", "scorer", "points"),
        ("otherwise_name", "otherwise"),
        ("fate", "side", "unit"),
    ]
    autocomplete_fields = ["unit"]


class ReminderInline(TableInline):
    model = Reminder
    fields = ["turn", "side", "text", "position"]


class FeatureInline(TableInline):
    model = Feature
    verbose_name_plural = "map features (in inches from the north-west corner)"
    fields = [
        "kind",
        "label",
        "side",
        "x",
        "y",
        "width",
        "depth",
        "reach",
        "at_x",
        "at_y",
        "position",
    ]


@admin.register(Scenario)
class ScenarioAdmin(ListingAdmin):
    form = ScenarioForm
    list_display = ["name", "number", "date", "place"]
    search_fields = ["slug", "name", "place"]
    fieldsets = [
        (None, {"fields": ["slug", "number", "name", "date", "place", "summary"]}),
        ("Forces", {"fields": ["german_terms", "french_terms"]}),
        ("Brief", {"fields": ["account", "setup", "first_turn", "aims", "victory", "turns"]}),
        ("Special rules in play", {"fields": [*RULES]}),
        ("Table", {"fields": [("map_width", "map_depth")]}),
    ]
    readonly_fields = ["german_terms", "french_terms"]
    autocomplete_fields = RULES
    inlines = [ObjectiveInline, ReminderInline, FeatureInline]

    @admin.display(description="German terms")
    def german_terms(self, scenario: Scenario) -> str:
        return link_to(scenario.german) if scenario.german_id else "Made when you save."

    @admin.display(description="French terms")
    def french_terms(self, scenario: Scenario) -> str:
        return link_to(scenario.french) if scenario.french_id else "Made when you save."

    def save_model(self, request: HttpRequest, obj: Scenario, form: Any, change: bool) -> None:
        for side in SIDES:
            terms, _ = Terms.objects.get_or_create(
                slug=Terms.slug_for(obj.slug, side),
                defaults={
                    "scenario": obj.slug,
                    "side": side,
                    "name": obj.name,
                    "source": obj.name,
                    "setting": DEFAULT_SETTING,
                },
            )
            if terms.position != obj.number:
                terms.position, terms.edited = obj.number, True
                terms.save()
            setattr(obj, side, terms)
        super().save_model(request, obj, form, change)

    def with_dependants(self, row: Scenario) -> list[Listing]:
        return [row, *row.sides]
