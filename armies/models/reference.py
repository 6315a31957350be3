"""What a player looks up: rulings, special rules and weapons."""

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.vocabulary import Topic

from .base import Links, Listing
from .fields import COUNT, LinesField, choices_of


class Ruling(Listing):
    title = models.CharField(max_length=200)
    decision = models.TextField()
    reason = models.TextField()
    source = models.CharField(max_length=200)
    topic = models.CharField(
        max_length=20,
        choices=choices_of(Topic),
        blank=True,
        help_text="One of the engine's own checks, whose problems then cite this ruling.",
    )
    option = models.SlugField(
        max_length=80,
        blank=True,
        db_index=False,
        help_text="With the topic mounting, it is cited for a unit that has this option.",
    )

    def __str__(self) -> str:
        return f"{self.slug.upper()} {self.title}"


class SpecialRule(Listing):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players search for, one a line.")
    category = models.CharField(
        max_length=20, choices=choices_of(["terrain", "army", "unit", "weapon"])
    )
    summary = models.TextField(blank=True, help_text="Leave empty to give only the name and book.")
    book = models.CharField(max_length=200)
    weapons: "models.ManyToManyField[Weapon, models.Model]" = models.ManyToManyField(
        "Weapon",
        blank=True,
        related_name="+",
        help_text="If any, the rule concerns only a unit that carries one.",
    )
    extra_shots = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="Added to the shots of those weapons."
    )

    figure_fields = "weapons extra_shots"

    def check_links(self, links: Links) -> None:
        if self.extra_shots and not links["weapons"]:
            raise ValidationError({"weapons": "Name the weapons that get the extra shots."})


class Weapon(Listing):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players search for, one a line.")
    range = models.CharField(max_length=30)
    shots = models.CharField(max_length=10, help_text="A number or a dice roll.")
    pen = models.CharField(max_length=10, help_text="A bonus, HE, or - for none.")
    special_rules = models.ManyToManyField(SpecialRule, blank=True, related_name="+")

    figure_fields = "range shots pen special_rules"
