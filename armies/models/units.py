"""What can be bought: units, their weapons and options, and what losing one costs."""

from collections.abc import Callable, Iterator, Sequence

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.catalogue import MenAtQuality, OptionAtQuality
from armies.engine.labels import MOVEMENT_NAMES
from armies.engine.vocabulary import UNLISTED, VEHICLES

from .base import Links, Listing, Row, check_range
from .fields import (
    AT_LEAST_ONE,
    COUNT,
    GUN_CLASSES,
    KINDS,
    OPTION_POINTS,
    POINTS,
    PRICE_SOURCES,
    QUALITIES,
    SLUG,
    ChoicesField,
    LinesField,
    RowSlugField,
    choices_of,
    optional_number,
)
from .reference import ListingWithCommand, Ruling, SpecialRule, Weapon


class Prices(models.Model):
    """By quality: the price with the unit's fewest men, and of each further man."""

    cost_inexperienced = models.IntegerField(null=True, blank=True, validators=POINTS)
    cost_regular = models.IntegerField(null=True, blank=True, validators=POINTS)
    cost_veteran = models.IntegerField(null=True, blank=True, validators=POINTS)
    extra_man_inexperienced = models.IntegerField(null=True, blank=True, validators=POINTS)
    extra_man_regular = models.IntegerField(null=True, blank=True, validators=POINTS)
    extra_man_veteran = models.IntegerField(null=True, blank=True, validators=POINTS)

    class Meta:
        abstract = True

    @property
    def cost(self) -> dict[str, int]:
        return self._by_quality("cost")

    @property
    def extra_man(self) -> dict[str, int]:
        return self._by_quality("extra_man")

    def _by_quality(self, prefix: str) -> dict[str, int]:
        prices = {quality: getattr(self, f"{prefix}_{quality}") for quality in QUALITIES}
        return {quality: price for quality, price in prices.items() if price is not None}


def _overrides(row: models.Model, **usual: int) -> Iterator[tuple[str, int, int]]:
    """For each quality that sets either of two fields: both, with the usual where one is empty."""
    for quality in QUALITIES:
        own = [getattr(row, f"{quality}_{name}") for name in usual]
        if own != [None, None]:
            first, second = (
                u if o is None else o for o, u in zip(own, usual.values(), strict=True)
            )
            yield quality, first, second


class Unit(Prices, ListingWithCommand):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players type, one a line.")
    army = RowSlugField(among="armies.Army")
    kind = models.CharField(max_length=20, choices=KINDS)

    men_min = models.PositiveSmallIntegerField("fewest men", default=0, validators=COUNT)
    men_max = models.PositiveSmallIntegerField("most men", default=0, validators=COUNT)
    inexperienced_men_min = optional_number(AT_LEAST_ONE)
    inexperienced_men_max = optional_number(AT_LEAST_ONE)
    regular_men_min = optional_number(AT_LEAST_ONE)
    regular_men_max = optional_number(AT_LEAST_ONE)
    veteran_men_min = optional_number(AT_LEAST_ONE)
    veteran_men_max = optional_number(AT_LEAST_ONE)

    gun_class = models.CharField(max_length=20, choices=GUN_CLASSES, blank=True)
    damage = models.PositiveSmallIntegerField(null=True, blank=True, validators=AT_LEAST_ONE)
    movement = models.CharField(max_length=20, choices=choices_of(MOVEMENT_NAMES), blank=True)
    seats = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    tows = ChoicesField(among=GUN_CLASSES)
    special_rules = models.ManyToManyField(SpecialRule, blank=True, related_name="+")
    may_carry = models.ManyToManyField(
        Weapon, blank=True, related_name="+", help_text="If it is armed as modelled: the choices."
    )
    model = models.SlugField(
        max_length=80,
        blank=True,
        db_index=False,
        help_text="The slug of another unit, if a collection's model of that serves for this.",
    )

    source = models.CharField("source of the price", max_length=20, choices=PRICE_SOURCES)
    book = models.CharField(max_length=200, blank=True)
    note = models.TextField(blank=True)
    ruling = models.ForeignKey(Ruling, models.PROTECT, null=True, blank=True, related_name="+")

    figure_fields = (
        "kind men_min men_max cost_inexperienced cost_regular cost_veteran "
        "extra_man_inexperienced extra_man_regular extra_man_veteran gun_class damage movement "
        "seats tows special_rules may_carry command_bonus command_range command_orders "
        + " ".join(f"{quality}_men_min {quality}_men_max" for quality in QUALITIES)
    )

    get_army_display: Callable[[], str]

    class Meta(ListingWithCommand.Meta):
        pass

    def __str__(self) -> str:
        return f"{self.name} ({self.get_army_display()})"

    @property
    def men_by_quality(self) -> list[MenAtQuality]:
        limits = _overrides(self, men_min=self.men_min, men_max=self.men_max)
        return [MenAtQuality(*each) for each in limits]

    def clean(self) -> None:
        super().clean()
        check_range(self.men_min, self.men_max, "men_max")
        for men in self.men_by_quality:
            check_range(men.min, men.max, f"{men.quality}_men_max")
        if self.slug == UNLISTED:
            raise ValidationError({"slug": "That slug stands for a unit outside the catalogue."})
        if faults := dict([*self._price_faults(), *self._kind_faults()]):
            raise ValidationError(faults)

    def _price_faults(self) -> Iterator[tuple[str, str]]:
        if not self.cost:
            yield "cost_regular", "A unit needs a price at one quality or more."
        for quality in self.extra_man.keys() - self.cost.keys():
            yield f"extra_man_{quality}", "The unit has no price at this quality."
        if self.men_max > self.men_min or self.men_by_quality:
            for quality in self.cost.keys() - self.extra_man.keys():
                yield f"extra_man_{quality}", "A unit that can take more men needs their price."

    def _kind_faults(self) -> Iterator[tuple[str, str]]:
        if self.kind in VEHICLES:
            if self.men_max:
                yield "men_max", "A vehicle has no men."
            for field in ("damage", "movement"):
                if not getattr(self, field):
                    yield field, "A vehicle needs this."
        elif self.kind:
            if not self.men_min:
                yield "men_min", "Troops need at least one man."
            for field in ("damage", "movement", "seats", "tows"):
                if getattr(self, field):
                    yield field, "Only a vehicle has this."
        if (self.kind == "gun") != bool(self.gun_class):
            yield "gun_class", "Every gun has a class, and nothing else has."


class Armament(Row):
    unit = models.ForeignKey(Unit, models.CASCADE, related_name="weapons")
    weapon = models.ForeignKey(Weapon, models.PROTECT, related_name="+")
    mount = models.CharField(max_length=40, blank=True, help_text="On a vehicle: turret, hull…")
    each_man = models.BooleanField(default=False, help_text="Every man carries one.")
    instead = models.BooleanField(default=False, help_text="One man has it in place of that.")

    figure_fields = "weapon each_man instead"
    short_field = "weapon"

    class Meta(Row.Meta):
        verbose_name = "weapon carried"
        verbose_name_plural = "weapons carried"

    def __str__(self) -> str:
        return f"{self.weapon_id} of {self.unit_id}"


class OptionFields(models.Model):
    name = models.CharField(max_length=100)
    cost = models.IntegerField(validators=OPTION_POINTS)
    per_man = models.BooleanField(default=False, help_text="The cost is for each man.")
    max = models.PositiveSmallIntegerField(default=1, validators=AT_LEAST_ONE)
    takes = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="Men, besides the leader, that each one occupies."
    )
    group = models.SlugField(
        blank=True, db_index=False, help_text="A unit takes one option of a group."
    )
    requires = models.SlugField(blank=True, db_index=False, help_text="Another option's slug.")
    weapon = models.ForeignKey(Weapon, models.PROTECT, null=True, blank=True, related_name="+")
    replaces = models.ForeignKey(Weapon, models.PROTECT, null=True, blank=True, related_name="+")
    loader_weapon = models.ForeignKey(
        Weapon, models.PROTECT, null=True, blank=True, related_name="+"
    )
    mounts = models.BooleanField(default=False, help_text="The unit then counts as mounted.")
    adds_rule = models.ForeignKey(
        SpecialRule, models.PROTECT, null=True, blank=True, related_name="+"
    )
    removes_rule = models.ForeignKey(
        SpecialRule, models.PROTECT, null=True, blank=True, related_name="+"
    )
    inexperienced_max = optional_number(COUNT, "If it differs. 0 for none.")
    inexperienced_cost = optional_number(OPTION_POINTS, "If it differs.")
    regular_max = optional_number(COUNT, "If it differs. 0 for none.")
    regular_cost = optional_number(OPTION_POINTS, "If it differs.")
    veteran_max = optional_number(COUNT, "If it differs. 0 for none.")
    veteran_cost = optional_number(OPTION_POINTS, "If it differs.")

    figure_fields = (
        "cost per_man max takes group requires weapon replaces loader_weapon mounts adds_rule "
        "removes_rule " + " ".join(f"{quality}_max {quality}_cost" for quality in QUALITIES)
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def by_quality(self) -> list[OptionAtQuality]:
        return [OptionAtQuality(*each) for each in _overrides(self, max=self.max, cost=self.cost)]

    def clean(self) -> None:
        if self.per_man and (self.max != 1 or any(each.max > 1 for each in self.by_quality)):
            raise ValidationError({"max": "An option priced per man is taken once."})
        if (self.replaces_id or self.loader_weapon_id) and not self.weapon_id:
            raise ValidationError({"weapon": "Name the weapon that the option brings."})


class Option(OptionFields, Row):
    unit = models.ForeignKey(Unit, models.CASCADE, related_name="options")
    slug = models.SlugField(max_length=80, validators=SLUG, db_index=False)

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["unit", "slug"], name="option_once")]

    @classmethod
    def check_together(cls, rows: Sequence[tuple["Option", Links]]) -> None:
        slugs = {option.slug for option, _ in rows}
        for option, _ in rows:
            if option.requires and option.requires not in slugs - {option.slug}:
                raise ValidationError(
                    f"{option.slug} requires “{option.requires}”, which is not another option of "
                    "this unit."
                )


class GrantedOption(OptionFields, Listing):
    """An option that no unit has of its own: a `grant` rule offers it."""

    source = models.CharField(max_length=200, help_text="Where the price comes from.")

    class Meta(Listing.Meta):
        pass


class AttritionRule(Listing):
    """A line of the attrition table. A unit takes the first whose every condition it meets."""

    points = models.PositiveSmallIntegerField(validators=COUNT)
    units = models.ManyToManyField(Unit, blank=True, related_name="+")
    kinds = ChoicesField(among=KINDS)
    qualities = ChoicesField(among=QUALITIES)
    gun_classes = ChoicesField(among=GUN_CLASSES)
    damage_min = models.PositiveSmallIntegerField(null=True, blank=True, validators=COUNT)
    damage_max = models.PositiveSmallIntegerField(null=True, blank=True, validators=COUNT)
    ruling = models.ForeignKey(Ruling, models.PROTECT, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.slug

    def clean(self) -> None:
        check_range(self.damage_min, self.damage_max, "damage_max")

    def covers(self, unit: Unit, quality: str, units: Sequence[str]) -> bool:
        conditions = [
            (unit.slug, units),
            (unit.kind, self.kinds),
            (quality, self.qualities),
            (unit.gun_class, self.gun_classes),
        ]
        if any(named and value not in named for value, named in conditions):
            return False
        if unit.damage is None:
            return self.damage_min is None and self.damage_max is None
        low, high = self.damage_min or 0, self.damage_max
        return low <= unit.damage and (high is None or unit.damage <= high)
