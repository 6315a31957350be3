"""What every row of the catalogue has in common."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from .fields import SLUG, RowSlugField

# A row's many-to-many fields as they are about to be saved: name → slugs.
Links = Mapping[str, Collection[str]]

LAST_POSITION = 1_000
# The pack of rows that come from no pack's folder, such as those that an admin adds.
LOCAL_PACK = "local"


class Row(models.Model):
    """The loader and the admin both run `clean`, `check_links` and `check_together`."""

    position = models.PositiveSmallIntegerField(default=LAST_POSITION, help_text="Lowest first.")

    class Meta:
        abstract = True
        ordering = ["position", "pk"]

    @property
    def listing(self) -> "Listing":
        """The top-level row that this is a part of."""
        raise NotImplementedError

    def check_links(self, links: Links) -> None:
        """Raise ValidationError if the row makes no sense with these links."""

    @classmethod
    def check_together(cls, rows: Sequence[tuple[Any, Links]]) -> None:
        """Raise ValidationError if these rows, of one owner, contradict each other."""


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
    def listing(self) -> "Listing":
        return self

    @property
    def is_own(self) -> bool:
        """An admin added it or changed it."""
        return self.edited or not self.shipped


class Pack(Listing):
    """A folder of fixtures. A part is in the pack of its top-level row."""

    name = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.name


def check_range(low: int | None, high: int | None, field: str) -> None:
    if low is not None and high is not None and low > high:
        raise ValidationError({field: f"The maximum, {high}, is below the minimum, {low}."})
