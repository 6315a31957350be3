"""The terms under which a side picks its force, in a scenario or in free play."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models

from .base import Listing, Row, check_range
from .fields import AT_LEAST_ONE, COUNT, KINDS, POINTS, ChoicesField, LinesField, RowSlugField
from .preferences import PreferencesField
from .reference import Ruling, SpecialRule
from .selectors import Selector
from .units import Unit

FREE_PLAY = "free-play"


class Emplacement(Listing):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players search for, one a line.")
    measure = models.CharField(max_length=40, help_text="What the cost buys: an inch, a piece…")
    cost = models.IntegerField(validators=POINTS)
    source = models.CharField(max_length=200)
    special_rules = models.ManyToManyField(SpecialRule, blank=True, related_name="+")
    shelters = ChoicesField(among=KINDS, help_text="The generator buys it only for these.")

    figure_fields = "measure cost special_rules"


class Terms(Listing):
    scenario = models.SlugField(max_length=80, blank=True, help_text="Empty for free play.")
    side = RowSlugField(among="armies.Side")
    name = models.CharField(max_length=100, help_text="As in “… needs 1 platoon”.")
    aliases = LinesField(blank=True, help_text="Other names that players search for, one a line.")
    source = models.CharField(max_length=200)
    default_points = models.IntegerField(default=1_000, validators=[*POINTS, MinValueValidator(1)])
    bonus = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="The attacker's extra points, in per cent."
    )
    setting = RowSlugField(
        among="armies.Setting", blank=True, help_text="Empty to let the player choose."
    )
    min_emplacements = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    emplacement_rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")
    special_rules = models.ManyToManyField(SpecialRule, blank=True, related_name="+")
    rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")
    preferences = PreferencesField(help_text="What to propose, in every style. In YAML.")
    historical = PreferencesField(help_text="What the historical style adds to that. In YAML.")

    figure_fields = "default_points bonus setting min_emplacements special_rules"

    get_side_display: Callable[[], str]

    class Meta(Listing.Meta):
        verbose_name_plural = "terms"
        ordering = ["position", "scenario", "-side"]
        constraints = [models.UniqueConstraint(fields=["scenario", "side"], name="terms_once")]

    def __str__(self) -> str:
        return f"{self.name}, {self.get_side_display()}"

    @staticmethod
    def slug_for(scenario: str, side: str) -> str:
        return f"{scenario or FREE_PLAY}-{side}"

    def clean(self) -> None:
        if self.scenario and not self.setting:
            raise ValidationError({"setting": "A scenario needs a setting."})


class PlatoonTerms(Row):
    """How many platoons of a selector a side takes. Its slots and rules change the selector's."""

    terms = models.ForeignKey(Terms, models.CASCADE, related_name="platoons")
    selector = models.ForeignKey(Selector, models.PROTECT, related_name="+")
    min = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    max = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=AT_LEAST_ONE, help_text="Empty for no limit."
    )
    rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")

    figure_fields = "min max"

    class Meta(Row.Meta):
        verbose_name = "platoon"
        constraints = [models.UniqueConstraint(fields=["terms", "selector"], name="platoon_once")]

    def __str__(self) -> str:
        return f"{self.selector} in {self.terms.name}"

    def clean(self) -> None:
        check_range(self.min, self.max, "max")
        if self.selector_id and self.selector.side != self.terms.side:
            raise ValidationError(f"{self.selector} belongs to the other side.")


class EmplacementTerms(Row):
    terms = models.ForeignKey(Terms, models.CASCADE, related_name="emplacements")
    emplacement = models.ForeignKey(Emplacement, models.PROTECT, related_name="+")
    max = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=AT_LEAST_ONE, help_text="Empty for no limit."
    )

    figure_fields = "max"

    class Meta(Row.Meta):
        verbose_name = "emplacement on offer"
        verbose_name_plural = "emplacements on offer"
        constraints = [
            models.UniqueConstraint(fields=["terms", "emplacement"], name="emplacement_once")
        ]

    def __str__(self) -> str:
        return str(self.emplacement)


class Given(Row):
    """Figures that come free with the scenario, outside all limits."""

    terms = models.ForeignKey(Terms, models.CASCADE, related_name="given")
    name = models.CharField(max_length=100)
    count = models.PositiveSmallIntegerField(default=1, validators=AT_LEAST_ONE)
    unit = models.ForeignKey(Unit, models.PROTECT, null=True, blank=True, related_name="+")
    men = models.PositiveSmallIntegerField(null=True, blank=True, validators=AT_LEAST_ONE)
    order_dice = models.PositiveSmallIntegerField(default=0, validators=COUNT, help_text="In all.")
    attrition = models.PositiveSmallIntegerField(default=0, validators=COUNT, help_text="In all.")
    note = models.TextField(blank=True)
    special_rules = models.ManyToManyField(SpecialRule, blank=True, related_name="+")
    rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")

    figure_fields = "count unit men order_dice attrition special_rules"

    class Meta(Row.Meta):
        verbose_name = "given figure"
