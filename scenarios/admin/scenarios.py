from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.html import format_html

from armies.admin.base import Inline, ListingAdmin, TableInline, link_to
from armies.admin.forms import CheckedForm
from armies.models import Listing, Setting, Side, Terms

from ..models import Feature, Objective, Reminder, Scenario


class ScenarioForm(CheckedForm):
    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"]
        if other := Scenario.objects.filter(number=number).exclude(pk=self.instance.pk).first():
            raise ValidationError(f"{other} already has this number.")
        return number


class NewScenarioForm(ScenarioForm):
    sides = forms.ModelMultipleChoiceField(
        Side.objects.all(),
        widget=forms.CheckboxSelectMultiple,
        initial=lambda: list(Side.objects.all()[:2]),
        help_text="Two. Their terms are made when you save.",
    )

    def clean_sides(self) -> list[Side]:
        if len(sides := list(self.cleaned_data["sides"])) != 2:
            raise ValidationError("A scenario has two sides.")
        return sides

    def full_clean(self) -> None:
        """Gives the scenario unsaved terms, so that its parts can be checked against its sides."""
        super().full_clean()
        if self.is_bound and not self.errors:
            try:
                self.instance.first, self.instance.second = map(
                    self._new_terms, self.cleaned_data["sides"]
                )
            except ValidationError as error:
                self.add_error("slug", error.messages)

    def _new_terms(self, side: Side) -> Terms:
        scenario = self.instance
        if terms := Terms.objects.filter(scenario=scenario.slug, side=side.slug).first():
            return terms
        terms = Terms(
            slug=Terms.slug_for(scenario.slug, side.slug),
            scenario=scenario.slug,
            side=side.slug,
            name=scenario.name,
            source=scenario.name,
            setting=Setting.objects.values_list("slug", flat=True).first() or "",
        )
        terms.full_clean()
        return terms


class ObjectiveInline(Inline):
    model = Objective
    fields = [
        ("slug", "kind", "position"),
        ("name", "scorer", "points"),
        ("otherwise_name", "otherwise"),
        ("fate", "side", "unit"),
    ]


class ReminderInline(TableInline):
    model = Reminder


class FeatureInline(TableInline):
    model = Feature
    verbose_name_plural = "map features (in inches from the north-west corner)"


@admin.register(Scenario)
class ScenarioAdmin(ListingAdmin):
    list_display = ["name", "number", "date", "place"]
    search_fields = ["slug", "name", "place"]
    fieldsets = [
        (None, {"fields": ["slug", "number", "name", "date", "place", "summary"]}),
        ("Forces", {"fields": ["sides"]}),
        ("Brief", {"fields": ["account", "setup", "first_turn", "aims", "victory", "turns"]}),
        (
            "Special rules in play",
            {"fields": ["rules_terrain", "rules_first", "rules_second", "rules_both"]},
        ),
        ("Table", {"fields": [("map_width", "map_depth")]}),
    ]
    fixed_fields = ("slug", "sides")
    inlines = [ObjectiveInline, ReminderInline, FeatureInline]

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kw: Any
    ) -> Any:
        form = ScenarioForm if obj else NewScenarioForm
        return super().get_form(request, obj, change, form=form, **kw)

    @admin.display(description="Terms of the first and second side")
    def sides(self, scenario: Scenario) -> str:
        return format_html("{}<br>{}", *map(link_to, scenario.sides))

    def save_model(self, request: HttpRequest, obj: Scenario, form: Any, change: bool) -> None:
        for terms in obj.sides:
            if terms.position != obj.number or not change:
                terms.position, terms.edited = obj.number, True
                terms.save()
        super().save_model(request, obj, form, change)

    def with_dependants(self, row: Scenario) -> list[Listing]:
        return [row, *row.sides]
