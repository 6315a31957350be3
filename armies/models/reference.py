"""What a player looks up: rulings, special rules and weapons."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from armies.engine.fact_sources import FACT_SOURCES
from armies.engine.vocabulary import Topic

from .base import Links, Listing
from .fields import COUNT, ChoicesField, LinesField, choices_of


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


def _figure(help_text: str, low: int = 0, name: str | None = None) -> Any:
    limits = [MinValueValidator(low), MaxValueValidator(1_000)]
    return models.SmallIntegerField(
        name, null=True, blank=True, validators=limits, help_text=help_text
    )


class ListingWithCommand(Listing):
    """An officer, or a rule that makes its unit a commander."""

    command_bonus = _figure("Added to the morale of friends in range.", low=1)
    command_range = _figure("In inches.", low=1)
    command_orders = _figure("How many other units it can order along with itself.")

    class Meta(Listing.Meta):
        abstract = True

    def clean(self) -> None:
        if self.command_bonus or self.command_range or self.command_orders:
            self._require("command_bonus", "command_range", message="A command needs this.")

    def _require(self, *names: str, message: str) -> None:
        if missing := [name for name in names if getattr(self, name) in (None, "")]:
            raise ValidationError(dict.fromkeys(missing, message))


class SpecialRule(ListingWithCommand):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players search for, one a line.")
    category = models.CharField(
        max_length=20, choices=choices_of(["terrain", "army", "unit", "weapon"])
    )
    summary = models.TextField(blank=True, help_text="Leave empty to give only the name and book.")
    short_summary = models.TextField(
        blank=True, help_text="A line or two, which rosters print in place of a long summary."
    )
    book = models.CharField(max_length=200)
    fact_sources = ChoicesField(
        among={key: source.name for key, source in FACT_SOURCES.items()},
        help_text="With any of these, players are told that it is not checked against the book.",
    )
    weapons: "models.ManyToManyField[Weapon, models.Model]" = models.ManyToManyField(
        "Weapon",
        blank=True,
        related_name="+",
        help_text="If any, the rule concerns only a unit that carries one.",
    )
    extra_shots = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="Added to the shots of those weapons."
    )
    advance = _figure("In inches, in place of the unit's own. The lowest of its rules' counts.")
    run = _figure("Likewise.")
    armour_front = _figure("Added to the damage value in front.", low=-10)
    pen_side = _figure("Added to the usual +1 Pen against side armour.", low=-10)
    pen_rear = _figure("Added to the usual +2 Pen against rear armour.", low=-10)
    pen_top = _figure("Added to the usual +1 Pen against top armour.", low=-10)
    armour_against = models.CharField(
        max_length=100,
        blank=True,
        help_text="If those four count only against some attacks: which.",
    )
    he_template = _figure("Its width in inches.", low=1, name="HE template")
    he_pen = _figure("The shell's Pen bonus.", name="HE Pen")
    he_pins = models.CharField("HE pins", max_length=10, blank=True, help_text="A dice roll.")
    he_hits = models.CharField(
        "HE hits", max_length=10, blank=True, help_text="A dice roll, for a unit in a building."
    )
    half_strength = models.BooleanField(
        default=False, help_text="It removes troops that have lost half their men."
    )
    not_on_vehicles = models.BooleanField(
        default=False, help_text="A vehicle and its weapons are free of it."
    )
    morale_per_pin = _figure("What each pin adds to an order test, in place of -1.", low=-10)
    morale_last_man = _figure("Added to the morale of a unit's last man.", low=-10)
    resists_rout = models.BooleanField(
        default=False, help_text="Its unit may stay when its pins reach its morale."
    )
    one_shot = models.BooleanField(default=False, help_text="Its weapon fires once a game.")
    morale_from_reserve = _figure("What coming from reserve adds, in place of -1.", low=-10)
    extra_orders = _figure("Added to the orders of an officer who has the rule.")

    figure_fields = (
        "weapons extra_shots advance run armour_front pen_side pen_rear pen_top armour_against "
        "command_bonus command_range command_orders he_template he_pen he_pins he_hits "
        "half_strength not_on_vehicles morale_per_pin morale_last_man resists_rout one_shot "
        "morale_from_reserve extra_orders"
    )

    def clean(self) -> None:
        super().clean()
        if self.short_summary:
            self._require("summary", message="A short summary needs a full one.")
        if self.he_template or self.he_pen or self.he_pins or self.he_hits:
            self._require("he_template", "he_pen", "he_pins", "he_hits", message="HE needs this.")

    def lacks(self, name: str, shipped: Any) -> bool:
        # These belong to the shipped text, and not to the admin's own.
        if (
            name in ("short_summary", "fact_sources")
            and self.summary.split() != shipped.summary.split()
        ):
            return False
        return super().lacks(name, shipped)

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
