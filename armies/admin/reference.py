from django.contrib import admin

from armies.models import Emplacement, Ruling, SpecialRule, Weapon

from .base import ListingAdmin


@admin.register(Ruling)
class RulingAdmin(ListingAdmin):
    list_display = ["slug", "title", "source"]
    search_fields = ["slug", "title", "decision"]


@admin.register(SpecialRule)
class SpecialRuleAdmin(ListingAdmin):
    list_display = ["name", "category", "book"]
    list_filter = ["category"]
    fieldsets = [
        (None, {"fields": ["slug", "name", "aliases", "category", "summary", "short_summary"]}),
        ("Source", {"fields": ["book", "fact_sources", "position"]}),
        ("Whom it concerns", {"fields": ["weapons", "not_on_vehicles"]}),
        (
            "Figures",
            {
                "description": "Rosters print these. Keep the summary in step with them.",
                "fields": [
                    ("extra_shots", "extra_orders"),
                    ("advance", "run"),
                    ("armour_front", "armour_against"),
                    ("pen_side", "pen_rear", "pen_top"),
                    ("command_bonus", "command_range", "command_orders"),
                    ("he_template", "he_pen"),
                    ("he_pins", "he_hits"),
                    "half_strength",
                ],
            },
        ),
        (
            "On a unit's card in a game",
            {
                "fields": [
                    ("morale_per_pin", "morale_last_man", "morale_from_reserve"),
                    "resists_rout",
                    "one_shot",
                ]
            },
        ),
    ]


@admin.register(Weapon)
class WeaponAdmin(ListingAdmin):
    list_display = ["name", "range", "shots", "pen"]


@admin.register(Emplacement)
class EmplacementAdmin(ListingAdmin):
    list_display = ["name", "cost", "measure"]
