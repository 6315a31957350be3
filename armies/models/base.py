"""What every row of the catalogue has in common."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.db import models

from ..common.fixtures.packs import LAST_POSITION, LOCAL_PACK
from .fields import SLUG, RowSlugField

# The slugs in each of a row's many-to-many fields.
Links = Mapping[str, Sequence[str]]


class Row(models.Model):
    """The loader and the admin both run `clean`, `check_links` and `check_together`."""

    position = models.PositiveSmallIntegerField(default=LAST_POSITION, help_text="Lowest first.")

    # In a fixture, a bare value in place of the row's keys is this field.
    short_field = ""
    # Those that matter at the table, unlike its names and notes. Players are told if they change.
    figure_fields = ""
    # Set on a row that is about to be saved or frozen, so that reading its links needs no query.
    links: Links

    class Meta:
        abstract = True
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return str(self.serializable_value("name"))

    @classmethod
    def owner_fields(cls) -> list[Any]:
        """A part is deleted with its owner. Of these fields, it has just one set."""
        keys = [field for field in cls._meta.fields if isinstance(field, models.ForeignKey)]
        return [key for key in keys if key.remote_field.on_delete is models.CASCADE]

    @property
    def listing(self) -> "Listing":
        """The top-level row that this is, or is a part of."""
        owner = next(filter(None, (getattr(self, f.name) for f in self.owner_fields())), None)
        return owner.listing if owner else cast("Listing", self)

    def check_links(self, links: Links) -> None:
        """Raise ValidationError if the row makes no sense with these links."""

    @classmethod
    def check_together(cls, rows: Sequence[tuple[Any, Links]]) -> None:
        """Raise ValidationError if these rows, of one owner, contradict each other."""

    @classmethod
    def terrain_by_terms(cls, rows_of: Callable[[Any], list[Any]]) -> dict[str, tuple[str, ...]]:
        """How another app's model gives terrain rules to the terms of these slugs."""
        return {}


class Listing(Row):
    """A top-level row: one entry of a fixture, or one that an admin added.

    Saved forces name it by its slug, which therefore never changes.
    """

    slug = models.SlugField(primary_key=True, max_length=80, validators=SLUG)
    pack = RowSlugField(among="armies.Pack", default=LOCAL_PACK, editable=False)
    shipped = models.BooleanField(default=False, editable=False, help_text="It is in the fixtures.")
    edited = models.BooleanField(
        default=False, editable=False, help_text="Loading the fixtures leaves it as it is."
    )

    class Meta(Row.Meta):
        abstract = True

    @property
    def is_own(self) -> bool:
        """An admin added it or changed it."""
        return self.edited or not self.shipped

    def lacks(self, name: str, shipped: Any) -> bool:
        """Whether, though edited, it should take this newly added field from the fixtures."""
        return not getattr(self, name)


class Pack(Listing):
    """A folder of fixtures. A part is in the pack of its top-level row."""

    name = models.CharField(max_length=100)


def check_range(low: int | None, high: int | None, field: str) -> None:
    if low is not None and high is not None and low > high:
        raise ValidationError({field: f"The maximum, {high}, is below the minimum, {low}."})
