from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from armies.models import Army, Listing, Setting, Side, Terms

from .base import ListingAdmin


@admin.register(Side)
class SideAdmin(ListingAdmin):
    """A side's free play comes and goes with it."""

    list_display = ["name", "colour"]
    fields = ["slug", "name", "aliases", ("colour", "dark_colour"), "armies"]

    def save_model(self, request: HttpRequest, obj: Side, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            Terms.objects.get_or_create(
                slug=Terms.slug_for("", obj.slug),
                defaults={"side": obj.slug, "name": "Free play", "source": obj.name, "position": 0},
            )

    def with_dependants(self, row: Side) -> list[Listing]:
        return [row, *Terms.objects.filter(scenario="", side=row.slug)]


admin.site.register([Army, Setting], ListingAdmin)
