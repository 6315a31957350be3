from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from armies.engine.origins import ADDED
from armies.engine.vocabulary import QUALITIES
from armies.models import Armament, AttritionRule, GrantedOption, Option, Unit

from .base import FieldLayout, Inline, ListingAdmin, TableInline
from .rules import PRICES

OPTION_LINKS = ["weapon", "replaces", "loader_weapon", "adds_rule", "removes_rule"]
OPTION_EFFECTS: FieldLayout = [
    ("takes", "group"),
    ("requires", "mounts"),
    *OPTION_LINKS,
    *((f"{quality}_max", f"{quality}_cost") for quality in QUALITIES),
    "position",
]


class ArmamentInline(TableInline):
    model = Armament


class OptionInline(Inline):
    model = Option
    fieldsets = [
        (None, {"fields": [("slug", "name"), ("cost", "max", "per_man")]}),
        ("What it does", {"fields": OPTION_EFFECTS, "classes": ["collapse"]}),
    ]


@admin.register(Unit)
class UnitAdmin(ListingAdmin):
    list_display = ["name", "army", "kind", "prices"]
    list_filter = ["army", "kind", "source"]
    search_fields = ["slug", "name", "aliases"]
    fieldsets = [
        (None, {"fields": ["slug", "name", "aliases", ("army", "kind"), "special_rules"]}),
        (
            "Price",
            {
                "description": "The cost buys the fewest men. Leave a quality empty to bar it.",
                "fields": [("men_min", "men_max"), *PRICES],
            },
        ),
        (
            "Men, where a quality has other limits",
            {
                "fields": [(f"{quality}_men_min", f"{quality}_men_max") for quality in QUALITIES],
                "classes": ["collapse"],
            },
        ),
        (
            "Guns and vehicles",
            {"fields": ["gun_class", ("damage", "movement", "seats"), "tows", "model"]},
        ),
        (
            "Headquarters",
            {"fields": ["may_carry", ("command_bonus", "command_range", "command_orders")]},
        ),
        (
            "Source",
            {
                "description": "Players are told of any figure that you change, and that a unit "
                "which you add is this site's own. Give your reason in the note.",
                "fields": ["source", "book", "note", "ruling", "position"],
            },
        ),
    ]
    inlines = [ArmamentInline, OptionInline]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """None of the books priced a unit that is added here."""
        fields = super().get_readonly_fields(request, obj)
        return fields if obj and obj.shipped else [*fields, "source"]

    def save_model(self, request: HttpRequest, obj: Unit, form: Any, change: bool) -> None:
        obj.source = obj.source or ADDED
        super().save_model(request, obj, form, change)

    @admin.display(description="Inexperienced / regular / veteran")
    def prices(self, unit: Unit) -> str:
        return " / ".join(str(unit.cost.get(quality, "–")) for quality in QUALITIES)


@admin.register(GrantedOption)
class GrantedOptionAdmin(ListingAdmin):
    list_display = ["name", "cost", "source"]
    fields = ["slug", "name", ("cost", "max", "per_man"), "source", *OPTION_EFFECTS]


@admin.register(AttritionRule)
class AttritionRuleAdmin(ListingAdmin):
    list_display = ["slug", "position", "points", "ruling"]
    list_select_related = ["ruling"]
    search_fields = ["slug"]
    fieldsets = [
        (None, {"fields": ["slug", "points", "ruling", "position"]}),
        (
            "Conditions",
            {
                "description": "A unit takes the first line whose every condition it meets.",
                "fields": [
                    "units",
                    ("kinds", "qualities", "gun_classes"),
                    ("damage_min", "damage_max"),
                ],
            },
        ),
    ]
