from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from armies.models import EmplacementTerms, Given, PlatoonTerms, Terms
from armies.models.preferences import PreferencesField

from .base import Inline, ListingAdmin, PartAdmin, TableInline
from .forms import ShortTextarea
from .preferences import PreferencesForm, PreferencesFormField
from .rules import RuleInline
from .selectors import SlotInline


class PlatoonInline(TableInline):
    model = PlatoonTerms
    verbose_name_plural = "platoons (follow “Change” for a platoon's slots and rules)"
    show_change_link = True


class EmplacementInline(TableInline):
    model = EmplacementTerms


class GivenInline(Inline):
    model = Given
    fields = [
        ("name", "count"),
        ("unit", "men"),
        ("order_dice", "attrition", "position"),
        "note",
        "special_rules",
        "rulings",
    ]


@admin.register(Terms)
class TermsAdmin(ListingAdmin):
    """Terms come and go with their scenario, so that no scenario ever lacks a side."""

    form = PreferencesForm
    list_display = ["name", "side", "default_points", "bonus", "setting"]
    list_filter = ["side"]
    fields = [
        ("scenario", "side"),
        "name",
        "aliases",
        "source",
        ("default_points", "bonus", "setting"),
        "special_rules",
        "rulings",
        "min_emplacements",
        "emplacement_rulings",
        "preferences",
        "historical",
    ]
    formfield_overrides = {
        **ListingAdmin.formfield_overrides,
        PreferencesField: {
            "form_class": PreferencesFormField,
            "widget": ShortTextarea({"rows": 7}),
        },
    }
    fixed_fields = ("scenario", "side")
    inlines = [PlatoonInline, RuleInline, EmplacementInline, GivenInline]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(PlatoonTerms)
class PlatoonTermsAdmin(PartAdmin):
    fields = ["owner", "selector"]
    readonly_fields = ["owner", "selector"]
    inlines = [SlotInline, RuleInline]
