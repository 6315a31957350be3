from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from armies.engine.dictionary import Dictionary
from armies.models import Listing, Row, SpecialRule, Terms
from armies.models.base import Links
from armies.models.fields import AT_LEAST_ONE, not_among
from armies.models.terms import FREE_PLAY

from .released_names import ReleasedNames, ReleasedNamesQuerySet, with_released_lookups

# Leaves room for the side in the slugs of its terms.
MAX_SLUG_LENGTH = 70
PARAGRAPHS = "A blank line separates paragraphs."
TABLE_LENGTH = [MinValueValidator(24), MaxValueValidator(240)]


class ScenarioQuerySet(ReleasedNamesQuerySet["Scenario"]):
    def with_sides(self) -> "ScenarioQuerySet":
        return self.select_related("first", "second")


@with_released_lookups
class Scenario(ReleasedNames, Listing):
    position = None  # type: ignore[assignment]  # Its number orders it.
    number = models.PositiveSmallIntegerField(validators=AT_LEAST_ONE)
    name = models.CharField(max_length=100)
    date = models.DateField()
    place = models.CharField(max_length=100)
    summary = models.TextField(help_text="One sentence.")
    # In the order of the catalogue's sides.
    first = models.OneToOneField(Terms, models.PROTECT, related_name="+")
    second = models.OneToOneField(Terms, models.PROTECT, related_name="+")

    account = models.TextField(blank=True, help_text=f"What happened that day. {PARAGRAPHS}")
    setup = models.TextField("set-up", blank=True)
    first_turn = models.TextField(blank=True)
    aims = models.TextField(blank=True, help_text="What each side is trying to do.")
    victory = models.TextField(blank=True, help_text="How the objectives are judged.")
    turns = models.PositiveSmallIntegerField(
        default=6, validators=[MinValueValidator(1), MaxValueValidator(30)]
    )

    rules_terrain = models.ManyToManyField(SpecialRule, "+", verbose_name="terrain", blank=True)
    rules_first = models.ManyToManyField(SpecialRule, "+", verbose_name="first side", blank=True)
    rules_second = models.ManyToManyField(SpecialRule, "+", verbose_name="second side", blank=True)
    rules_both = models.ManyToManyField(SpecialRule, "+", verbose_name="both sides", blank=True)

    map_width = models.PositiveSmallIntegerField(
        default=72, validators=TABLE_LENGTH, help_text="West to east, in inches."
    )
    map_depth = models.PositiveSmallIntegerField(
        default=48, validators=TABLE_LENGTH, help_text="North to south, in inches."
    )

    figure_fields = "turns map_width map_depth rules_terrain rules_first rules_second rules_both"

    text_fields = "name place summary account setup first_turn aims victory"

    objects = ScenarioQuerySet.as_manager()

    class Meta:
        ordering = ["number", "slug"]

    def get_absolute_url(self) -> str:
        return reverse("scenario", args=[self.slug])

    def translated(self, dictionary: Dictionary) -> "Scenario":
        """A copy for showing, and never for saving."""
        shown = copy(self)
        for name in self.text_fields.split():
            setattr(shown, name, dictionary.text(getattr(self, name)))
        return shown

    @property
    def sides(self) -> tuple[Terms, Terms]:
        return self.first, self.second

    def special_rules(self) -> dict[str, tuple[str, ...]]:
        """The slugs of the rules in play: under "terrain", each side's slug, and "both"."""
        groups: dict[str, Any] = {
            "terrain": self.rules_terrain,
            self.second.side: self.rules_second,
            self.first.side: self.rules_first,
            "both": self.rules_both,
        }
        # A link's id gives the fixture's order.
        return {
            key: tuple(
                rules.through.objects.filter(scenario=self)
                .order_by("pk")
                .values_list("specialrule", flat=True)
            )
            for key, rules in groups.items()
        }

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
        if len(self.slug) > MAX_SLUG_LENGTH:
            raise ValidationError({"slug": f"Use at most {MAX_SLUG_LENGTH} characters."})

    @classmethod
    def check_together(cls, rows: Sequence[tuple["Scenario", Links]]) -> None:
        numbered: dict[int, str] = {}
        for scenario, _ in rows:
            if (first := numbered.setdefault(scenario.number, scenario.slug)) != scenario.slug:
                raise ValidationError(f"{first} and {scenario.slug} share a number.")

    @classmethod
    def terrain_by_terms(cls, rows_of: Callable[[Any], list[Any]]) -> dict[str, tuple[str, ...]]:
        return {
            terms: tuple(scenario.links["rules_terrain"])
            for scenario in rows_of(cls)
            for terms in (scenario.first_id, scenario.second_id)
        }


class PartOfScenario(Row):
    scenario: "models.ForeignKey[Scenario, Scenario]"

    class Meta(Row.Meta):
        abstract = True

    def check_sides(self, *fields: str) -> None:
        # In the admin, a new scenario has no sides if its own form was refused.
        if self.scenario.first_id and self.scenario.second_id:
            sides = [terms.side for terms in self.scenario.sides]
            for field in fields:
                if (side := getattr(self, field)) and side not in sides:
                    raise ValidationError({field: not_among(side, sides)})
