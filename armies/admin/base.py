"""How every page of the catalogue saves, deletes and goes back to the shipped version."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import BaseModelAdmin
from django.core.management import CommandError, call_command
from django.db import models, transaction
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import NoReverseMatch, reverse
from django.utils.html import format_html
from django.utils.text import get_text_list

from armies.catalogue.links import users_of
from armies.models import Listing, Row
from armies.models.fields import caching_names

from .forms import CheckedForm, CheckedFormSet, ShortTextarea

# Fields for a page; those in a tuple share a line.
FieldLayout = list[str | list[str] | tuple[str, ...] | tuple[()]]


class CheckedAdmin(BaseModelAdmin[Any]):
    """What a page and an inline have in common."""

    form: Any = CheckedForm
    formfield_overrides = {models.TextField: {"widget": ShortTextarea}}

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fields = super().get_fields(request, obj)
        return self.fields or sorted(fields, key=lambda name: (name != "slug", name == "position"))

    def get_autocomplete_fields(self, request: HttpRequest) -> Any:
        return [field.name for field in self.model._meta.get_fields() if field.is_relation]


class Inline(CheckedAdmin, admin.StackedInline[Any, Any]):
    formset = CheckedFormSet
    extra = 0


class TableInline(Inline):
    template = admin.TabularInline.template


class RowAdmin(CheckedAdmin, admin.ModelAdmin[Any]):
    save_on_top = True

    class Media:
        css = {"all": ["css/admin.css"]}

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.has_changed() or any(formset.has_changed() for formset in formsets):
            listing = form.instance.listing
            listing.edited = True
            listing.save(update_fields=["edited"])


class PartAdmin(RowAdmin):
    """The page of a row that has parts of its own. Its owner's page adds and deletes it."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description="Part of")
    def owner(self, row: Row) -> str:
        return link_to(row.listing)


class ListingAdmin(RowAdmin):
    actions = ["restore"]
    list_display = ["name"]
    search_fields = ["slug", "name"]
    fixed_fields: tuple[str, ...] = ("slug",)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        response = super().changelist_view(request, extra_context)
        with caching_names():
            return response.render() if isinstance(response, TemplateResponse) else response

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, "origin"]

    def get_list_filter(self, request: HttpRequest) -> Any:
        return [*self.list_filter, "pack", "shipped", "edited"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*self.readonly_fields, *(self.fixed_fields if obj else ())]

    @admin.display(description="Origin", ordering="edited")
    def origin(self, row: Listing) -> str:
        if not row.shipped:
            return "Added here"
        return "Edited here" if row.edited else "As shipped"

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A row in use stays: a rule that lost its only unit would match every unit."""
        deleted, counts, _, _ = super().get_deleted_objects(objs, request)
        users = dict.fromkeys(
            user for row in objs for user in users_of(row) if user not in self.with_dependants(row)
        )
        protected = [
            format_html("{}: {}", str(user._meta.verbose_name).capitalize(), link_to(user))
            for user in users
        ]
        # Whoever may delete a row may delete its parts.
        return deleted, counts, set(), protected

    def with_dependants(self, row: Any) -> list[Listing]:
        """The rows that are deleted or restored as one with this."""
        return [row]

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        for row in self.with_dependants(obj):
            row.delete()

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: Any) -> None:
        for row in queryset:
            self.delete_model(request, row)

    @admin.action(description="Go back to the shipped version", permissions=["change"])
    def restore(self, request: HttpRequest, queryset: models.QuerySet[Any]) -> None:
        if added := [row for row in queryset if not row.shipped]:
            messages.warning(request, f"There is no shipped version of {listed(added)}.")
        if shipped := [row for row in queryset if row.shipped]:
            with reloading(request, f"Back as shipped: {listed(shipped)}."):
                for row in (row for chosen in shipped for row in self.with_dependants(chosen)):
                    row.edited = False
                    row.save(update_fields=["edited"])


@contextmanager
def reloading(request: HttpRequest, done: str) -> Iterator[None]:
    """Loads the fixtures after the block, and undoes the block if they are at fault."""
    try:
        with transaction.atomic():
            yield
            # By name, because the command knows the scenarios and this app may not.
            call_command("load_catalogue", force=True, verbosity=0)
    except CommandError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, done)


def listed(rows: Iterable[models.Model]) -> str:
    return get_text_list([str(row) for row in rows], "and")


def link_to(row: models.Model) -> str:
    try:
        url = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    except NoReverseMatch:
        return str(row)
    return format_html('<a href="{}">{}</a>', url, row)
