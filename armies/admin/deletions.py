from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from armies.models import Deletion, Side, Terms

from .base import listed, reloading


@admin.register(Deletion)
class DeletionAdmin(admin.ModelAdmin[Deletion]):
    list_display = ["slug", "model"]
    list_display_links = None
    actions = ["bring_back"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deletion]:
        """Terms come back with their scenario or side."""
        return super().get_queryset(request).exclude(model=Terms._meta.label_lower)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["slug", "model"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.action(description="Bring back the shipped version", permissions=["change"])
    def bring_back(self, request: HttpRequest, queryset: QuerySet[Deletion]) -> None:
        with reloading(request, f"Back as shipped: {listed(queryset)}."):
            sides = queryset.filter(model=Side._meta.label_lower)
            free_play = [Terms.slug_for("", side.slug) for side in sides]
            Deletion.objects.filter(model=Terms._meta.label_lower, slug__in=free_play).delete()
            queryset.delete()
