from django.contrib import admin
from django.core.exceptions import ValidationError

from armies.models import Cap, PlatoonTerms, Selector, Slot

from .base import Inline, ListingAdmin, PartAdmin, TableInline
from .forms import CheckedFormSet
from .rules import RuleInline


class SlotFormSet(CheckedFormSet):
    def check_rows(self) -> None:
        super().check_rows()
        changeable = []
        if isinstance(self.instance, PlatoonTerms):
            changeable = [slot.slug for slot in self.instance.selector.slots.all()]
        else:
            self._check_still_changeable()
        for form in self.kept:
            form.instance.check_change(changeable)

    def _check_still_changeable(self) -> None:
        kept = [form.instance.slug for form in self.kept]
        changes = Slot.objects.filter(platoon__selector_id=self.instance.pk, name="")
        if change := changes.exclude(slug__in=kept).first():
            raise ValidationError(f"{change.listing} changes the slot “{change}”, so it must stay.")


class SlotInline(Inline):
    model = Slot
    formset = SlotFormSet
    show_change_link = True
    fieldsets = [
        (None, {"fields": [("slug", "name"), ("min", "max", "position"), "units"]}),
        (
            "Core units, source and rulings",
            {
                "fields": [("core_min", "core_name"), "core_units", "source", "rulings"],
                "classes": ["collapse"],
            },
        ),
    ]


@admin.register(Selector)
class SelectorAdmin(ListingAdmin):
    list_display = ["name", "side", "source"]
    list_filter = ["side", "community"]
    search_fields = ["slug", "name", "aliases"]
    fields = ["slug", "name", "aliases", "side", "army", "source", "community", "note", "rulings"]
    fixed_fields = ("slug", "side")
    inlines = [SlotInline, RuleInline]


class CapFormSet(CheckedFormSet):
    def check_rows(self) -> None:
        slots = [self.instance]
        if platoon := self.instance.platoon:
            slots += platoon.selector.slots.filter(slug=self.instance.slug)
        units = [unit.slug for slot in slots for unit in slot.units.all()]
        for form in self.kept:
            form.instance.check_in(units)


class CapInline(TableInline):
    model = Cap
    formset = CapFormSet
    fields = ["unit", "max"]


@admin.register(Slot)
class SlotAdmin(PartAdmin):
    list_display = ["__str__", "owner"]
    fields = ["owner", "slug", "units"]
    readonly_fields = ["owner", "slug", "units"]
    inlines = [CapInline]
