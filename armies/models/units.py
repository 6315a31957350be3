"""What can be bought: units, their weapons and options, and what losing one costs."""

from collections.abc import Callable, Iterator, Sequence

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from armies.engine.vocabulary import UNLISTED, VEHICLES

from .base import Links, Listing, Row, check_range
from .fields import (
    AT_LEAST_ONE,
    COUNT,
    GUN_CLASSES,
    KINDS,
    POINTS,
    PRICE_SOURCES,
    QUALITIES,
    SLUG,
    ChoicesField,
    LinesField,
    RowSlugField,
    choices_of,
)
from .reference import ListingWithCommand, Ruling, SpecialRule, Weapon


class Unit(ListingWithCommand):
    name = models.CharField(max_length=100)
    aliases = LinesField(blank=True, help_text="Other names that players type, one a line.")
    army = RowSlugField(among="armies.Army")
    kind = models.CharField(max_length=20, choices=KINDS)

    men_min = models.PositiveSmallIntegerField("fewest men", default=0, validators=COUNT)
    men_max = models.PositiveSmallIntegerField("most men", default=0, validators=COUNT)
    cost_inexperienced = models.IntegerField(null=True, blank=True, validators=POINTS)
    cost_regular = models.IntegerField(null=True, blank=True, validators=POINTS)
    cost_veteran = models.IntegerField(null=True, blank=True, validators=POINTS)
    extra_man_inexperienced = models.IntegerField(null=True, blank=True, validators=POINTS)
    extra_man_regular = models.IntegerField(null=True, blank=True, validators=POINTS)
    extra_man_veteran = models.IntegerField(null=True, blank=True, validators=POINTS)

    gun_class = models.CharField(max_length=20, choices=GUN_CLASSES, blank=True)
    damage = models.PositiveSmallIntegerField(null=True, blank=True, validators=AT_LEAST_ONE)
    movement = models.CharField(
        max_length=20, choices=choices_of(["wheeled", "half-track", "tracked"]), blank=True
    )
    seats = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    tows = ChoicesField(among=GUN_CLASSES)
    special_rules = models.ManyToManyField(SpecialRule, blank=True, related_name="+")
    may_carry = models.ManyToManyField(
        Weapon, blank=True, related_name="+", help_text="If it is armed as modelled: the choices."
    )

    source = models.CharField("source of the price", max_length=20, choices=PRICE_SOURCES)
    book = models.CharField(max_length=200, blank=True)
    note = models.TextField(blank=True)
    ruling = models.ForeignKey(Ruling, models.PROTECT, null=True, blank=True, related_name="+")

    figure_fields = (
        "kind men_min men_max cost_inexperienced cost_regular cost_veteran "
        "extra_man_inexperienced extra_man_regular extra_man_veteran gun_class damage movement "
        "seats tows special_rules may_carry command_bonus command_range command_orders"
    )

    get_army_display: Callable[[], str]

    def __str__(self) -> str:
        return f"{self.name} ({self.get_army_display()})"

    @property
    def cost(self) -> dict[str, int]:
        return self._by_quality("cost")

    @property
    def extra_man(self) -> dict[str, int]:
        return self._by_quality("extra_man")

    def _by_quality(self, prefix: str) -> dict[str, int]:
        prices = {quality: getattr(self, f"{prefix}_{quality}") for quality in QUALITIES}
        return {quality: price for quality, price in prices.items() if price is not None}

    def clean(self) -> None:
        super().clean()
        check_range(self.men_min, self.men_max, "men_max")
        if self.slug == UNLISTED:
            raise ValidationError({"slug": "That slug stands for a unit outside the catalogue."})
        if faults := dict([*self._price_faults(), *self._kind_faults()]):
            raise ValidationError(faults)

    def _price_faults(self) -> Iterator[tuple[str, str]]:
        if not self.cost:
            yield "cost_regular", "A unit needs a price at one quality or more."
        for quality in self.extra_man.keys() - self.cost.keys():
            yield f"extra_man_{quality}", "The unit has no price at this quality."
        if self.men_max > self.men_min:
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

    figure_fields = "weapon each_man"
    short_field = "weapon"

    class Meta(Row.Meta):
        verbose_name = "weapon carried"
        verbose_name_plural = "weapons carried"

    def __str__(self) -> str:
        return f"{self.weapon_id} of {self.unit_id}"


class OptionFields(models.Model):
    name = models.CharField(max_length=100)
    cost = models.IntegerField(validators=[MinValueValidator(-1_000), MaxValueValidator(100_000)])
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

    figure_fields = (
        "cost per_man max takes group requires weapon replaces loader_weapon mounts adds_rule "
        "removes_rule"
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.per_man and self.max != 1:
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
