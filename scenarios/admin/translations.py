"""In this app, as only it knows all of the catalogue's texts."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator

from armies.admin.base import ListingAdmin
from armies.admin.forms import CheckedForm
from armies.engine.suggestions import nearest
from armies.models import Translation

from ..catalogue_texts import catalogue_texts


class TranslationForm(CheckedForm):
    def clean_english(self) -> str:
        """A text that differs by a letter would never be used."""
        english: str = self.cleaned_data["english"]
        if english not in (texts := catalogue_texts()):
            hint = f" Did you mean “{near}”?" if (near := nearest(english, texts)) else ""
            raise ValidationError(f"The catalogue has no such text.{hint}")
        return english

    def clean(self) -> None:
        super().clean()
        if self.instance._state.adding and not self.errors:
            slug = Translation.slug_for(self.cleaned_data["language"], self.cleaned_data["english"])
            if Translation.objects.filter(slug=slug).exists():
                raise ValidationError({"english": "This has a translation. Change that one."})
            self.instance.slug = slug


class InUseFilter(admin.SimpleListFilter):
    title, parameter_name = "use", "use"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("none", "Its English has left the catalogue")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.exclude(english__in=catalogue_texts()) if self.value() else queryset


@admin.register(Translation)
class TranslationAdmin(ListingAdmin):
    form = TranslationForm
    fields = [
        "language",
        "english",
        "text",
        "gender",
        ("singular", "plural"),
        ("masculine", "feminine"),
    ]
    fixed_fields = ("language", "english")
    list_display = ["in_english", "translated", "gender"]
    list_filter = ["language", InUseFilter]
    search_fields = ["english", "text"]

    @admin.display(description="English", ordering="english")
    def in_english(self, row: Translation) -> str:
        return str(row)

    @admin.display(description="Translation", ordering="text")
    def translated(self, row: Translation) -> str:
        return Truncator(row.text).chars(80)
