from django.contrib import admin

from armies.models import Emplacement, Ruling, SpecialRule, Weapon

from .base import ListingAdmin


@admin.register(Ruling)
class RulingAdmin(ListingAdmin):
    list_display = ["slug", "title", "source"]
    search_fields = ["slug", "title", "decision"]
    fields = ["slug", "title", "decision", "reason", "source", "topic", "option", "position"]


@admin.register(SpecialRule)
class SpecialRuleAdmin(ListingAdmin):
    list_display = ["name", "category", "book"]
    list_filter = ["category"]
    search_fields = ["slug", "name"]
    fields = ["slug", "name", "category", "summary", "book", "weapons", "extra_shots", "position"]
    autocomplete_fields = ["weapons"]


@admin.register(Weapon)
class WeaponAdmin(ListingAdmin):
    list_display = ["name", "range", "shots", "pen"]
    search_fields = ["slug", "name"]
    fields = ["slug", "name", "range", "shots", "pen", "special_rules", "position"]
    autocomplete_fields = ["special_rules"]


@admin.register(Emplacement)
class EmplacementAdmin(ListingAdmin):
    list_display = ["name", "cost", "measure"]
    search_fields = ["slug", "name"]
    fields = ["slug", "name", "measure", "cost", "source", "special_rules", "position"]
    autocomplete_fields = ["special_rules"]
