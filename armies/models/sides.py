"""Who fights, and where."""

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models

from .base import Listing
from .fields import LinesField

# Only this form is allowed, because a colour is written into CSS as it is.
COLOUR = [RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Write a colour as '#rrggbb', such as '#24467f'.")]
MAX_SIDE_SLUG_LENGTH = 20
RESERVED_SLUGS = {
    # A game's links are named for its sides, and for this.
    "spectator",
    # A scenario has these keys beside its sides' slugs, in its fixture or in the API.
    *("slug", "number", "name", "date", "place", "summary", "attacker", "brief", "both"),
    *("account", "setup", "aims", "victory", "turns", "rules", "terrain"),
    *("objectives", "reminders", "map"),
}


class Army(Listing):
    name = models.CharField(max_length=100)
    aliases = LinesField(
        blank=True, help_text="Words that players put with a unit's name, one a line."
    )
    catalogues = LinesField(
        blank=True, help_text="Parts of the names of its BattleScribe catalogues, one a line."
    )

    class Meta(Listing.Meta):
        verbose_name_plural = "armies"


class Side(Listing):
    name = models.CharField(max_length=100, help_text="As in “the … force”.")
    aliases = LinesField(blank=True, help_text="Other names that players type, one a line.")
    colour = models.CharField(max_length=7, validators=COLOUR, help_text="As #rrggbb.")
    dark_colour = models.CharField(
        max_length=7, validators=COLOUR, blank=True, help_text="In dark mode. Empty for the same."
    )
    armies = models.ManyToManyField(Army, blank=True, related_name="+")

    def clean(self) -> None:
        if self.slug in RESERVED_SLUGS:
            raise ValidationError({"slug": f"“{self.slug}” is reserved, so no side can have it."})
        if len(self.slug) > MAX_SIDE_SLUG_LENGTH:
            raise ValidationError({"slug": f"Use at most {MAX_SIDE_SLUG_LENGTH} characters."})


class Setting(Listing):
    """Where a game is set. A rule may hold only in some settings."""

    name = models.CharField(max_length=100)
