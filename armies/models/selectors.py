"""Selectors, and the slots that they and the scenarios list."""

from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.vocabulary import TOWS, TRANSPORTS

from .base import Links, Listing, Row, check_range
from .fields import AT_LEAST_ONE, COUNT, SLUG, LinesField, RowSlugField
from .reference import Ruling
from .units import Unit


class Selector(Listing):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players type, one a line.")
    side = RowSlugField(among="armies.Side")
    army = RowSlugField(
        among="armies.Army",
        blank=True,
        help_text="If it is from an army book. It is then on offer in its side's free play, and "
        "other packs' general rules hold in it only if they name it.",
    )
    source = models.CharField(max_length=200)
    community = models.BooleanField(
        default=False, help_text="From community data, not checked against the book."
    )
    note = models.TextField(blank=True)
    rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")

    figure_fields = "side"


class Slot(Row):
    """A line of a selector, or one that a scenario adds or changes."""

    selector = models.ForeignKey(Selector, models.CASCADE, null=True, related_name="slots")
    platoon = models.ForeignKey("PlatoonTerms", models.CASCADE, null=True, related_name="slots")
    slug = models.SlugField(max_length=80, validators=SLUG, db_index=False)
    name = models.CharField(
        max_length=100, blank=True, help_text="A scenario that changes a slot leaves this empty."
    )
    min = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    max = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=COUNT, help_text="Empty for no limit."
    )
    units = models.ManyToManyField(Unit, blank=True, related_name="+")
    core_min = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="How many must come from the core units."
    )
    core_units = models.ManyToManyField(Unit, blank=True, related_name="+")
    core_name = models.CharField(max_length=100, blank=True, help_text="As in “needs 2 …”.")
    source = models.CharField(max_length=200, blank=True, help_text="Empty for its owner's.")
    rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")

    figure_fields = "min max units core_min core_units"

    class Meta(Row.Meta):
        constraints = [
            models.UniqueConstraint(fields=["selector", "slug"], name="slot_once_in_selector"),
            models.UniqueConstraint(fields=["platoon", "slug"], name="slot_once_in_platoon"),
            models.CheckConstraint(
                condition=models.Q(selector=None, platoon__isnull=False)
                | models.Q(selector__isnull=False, platoon=None),
                name="slot_has_one_owner",
            ),
        ]

    def __str__(self) -> str:
        return self.name or self.slug

    def clean(self) -> None:
        check_range(self.min, self.max, "max")
        check_range(self.core_min, self.max, "max")
        if self.slug in (TRANSPORTS, TOWS) and (self.min or self.max is not None):
            raise ValidationError("Transports and tows take their limits from the platoon's units.")

    def check_links(self, links: Links) -> None:
        if self.name and not links["units"]:
            raise ValidationError({"units": "A slot needs at least one unit."})
        if len({bool(self.core_min), bool(self.core_name), bool(links["core_units"])}) > 1:
            raise ValidationError("A core needs all three: a minimum, its units and a name.")
        if outside := [slug for slug in links["core_units"] if slug not in links["units"]]:
            raise ValidationError({"core_units": f"{outside[0]} is not among the slot's units."})

    def check_change(self, changeable: Collection[str]) -> None:
        """`changeable` holds the selector's slots if a scenario owns this one, else none."""
        if self.slug in changeable:
            if self.name or self.core_min:
                raise ValidationError("A change to a selector's slot keeps its name and core.")
        elif not self.name:
            raise ValidationError(f"“{self.slug}” is a new slot, so it needs a name.")

    @classmethod
    def check_together(cls, rows: Sequence[tuple["Slot", Links]]) -> None:
        found: dict[str, str] = {}
        for slot, links in rows:
            for unit in links["units"]:
                first = found.setdefault(unit, slot.slug)
                if first != slot.slug and {first, slot.slug} != {TRANSPORTS, TOWS}:
                    raise ValidationError(f"{unit} is in two slots, {first} and {slot.slug}.")


class Cap(Row):
    """A slot's limit on one of its units."""

    slot = models.ForeignKey(Slot, models.CASCADE, related_name="caps")
    unit = models.ForeignKey(Unit, models.PROTECT, related_name="+")
    max = models.PositiveSmallIntegerField(validators=AT_LEAST_ONE)

    figure_fields = "max"
    short_field = "max"

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["slot", "unit"], name="cap_once")]

    def __str__(self) -> str:
        return f"At most {self.max} of {self.unit_id}"

    def check_in(self, units: Collection[str]) -> None:
        if self.unit_id not in units:
            raise ValidationError(f"{self.unit_id} is not among the slot's units.")
