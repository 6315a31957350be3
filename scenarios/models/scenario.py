from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from armies.models import Listing, Row, SpecialRule, Terms
from armies.models.base import Links
from armies.models.fields import AT_LEAST_ONE
from armies.models.terms import FREE_PLAY

# Leaves room for the side in the slugs of its terms.
LONGEST_SLUG = 70
PARAGRAPHS = "A blank line separates paragraphs."
TABLE_SIDE = [MinValueValidator(24), MaxValueValidator(240)]


class ScenarioQuerySet(models.QuerySet["Scenario"]):
    def with_sides(self) -> "ScenarioQuerySet":
        return self.select_related("german", "french")


class Scenario(Listing):
    position = None  # type: ignore[assignment]  # Its number orders it.
    number = models.PositiveSmallIntegerField(validators=AT_LEAST_ONE)
    name = models.CharField(max_length=100)
    date = models.DateField()
    place = models.CharField(max_length=100)
    summary = models.TextField(help_text="One sentence.")
    german = models.OneToOneField(Terms, models.PROTECT, related_name="+")
    french = models.OneToOneField(Terms, models.PROTECT, related_name="+")

    account = models.TextField(blank=True, help_text=f"What happened that day. {PARAGRAPHS}")
    setup = models.TextField("set-up", blank=True)
    first_turn = models.TextField(blank=True)
    aims = models.TextField(blank=True, help_text="What each side is trying to do.")
    victory = models.TextField(blank=True, help_text="How the objectives are judged.")
    turns = models.PositiveSmallIntegerField(
        default=6, validators=[MinValueValidator(1), MaxValueValidator(30)]
    )

    rules_terrain = models.ManyToManyField(SpecialRule, "+", verbose_name="terrain", blank=True)
    rules_french = models.ManyToManyField(SpecialRule, "+", verbose_name="French", blank=True)
    rules_german = models.ManyToManyField(SpecialRule, "+", verbose_name="German", blank=True)
    rules_both = models.ManyToManyField(SpecialRule, "+", verbose_name="both sides", blank=True)

    map_width = models.PositiveSmallIntegerField(
        default=72, validators=TABLE_SIDE, help_text="West to east, in inches."
    )
    map_depth = models.PositiveSmallIntegerField(
        default=48, validators=TABLE_SIDE, help_text="North to south, in inches."
    )

    objects = ScenarioQuerySet.as_manager()

    class Meta:
        ordering = ["number", "slug"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("scenario", args=[self.slug])

    @property
    def sides(self) -> tuple[Terms, Terms]:
        return self.german, self.french

    def special_rules(self) -> dict[str, tuple[str, ...]]:
        """The slugs of the rules in play: under "terrain", each side's slug, and "both"."""
        groups = {}
        for field in self._meta.many_to_many:
            links = getattr(self, field.name).through.objects.filter(scenario=self).order_by("pk")
            groups[field.name.removeprefix("rules_")] = tuple(
                links.values_list("specialrule_id", flat=True)
            )
        return groups

    @property
    def attacker(self) -> str | None:
        """The side with the bonus, if either has one."""
        return next((terms.side for terms in self.sides if terms.bonus), None)

    @property
    def is_own(self) -> bool:
        return super().is_own or any(terms.is_own for terms in self.sides)

    def clean(self) -> None:
        if self.slug == FREE_PLAY:
            raise ValidationError({"slug": "That slug stands for a game with no scenario."})
        if len(self.slug) > LONGEST_SLUG:
            raise ValidationError({"slug": f"Use at most {LONGEST_SLUG} characters."})

    @classmethod
    def check_together(cls, rows: Sequence[tuple["Scenario", Links]]) -> None:
        numbered: dict[int, str] = {}
        for scenario, _ in rows:
            if (first := numbered.setdefault(scenario.number, scenario.slug)) != scenario.slug:
                raise ValidationError(f"{first} and {scenario.slug} share a number.")


class PartOfScenario(Row):
    scenario: "models.ForeignKey[Scenario, Scenario]"

    class Meta(Row.Meta):
        abstract = True

    @property
    def listing(self) -> Scenario:
        return self.scenario
