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


@admin.register(Weapon)
class WeaponAdmin(ListingAdmin):
    list_display = ["name", "range", "shots", "pen"]


@admin.register(Emplacement)
class EmplacementAdmin(ListingAdmin):
    list_display = ["name", "cost", "measure"]
