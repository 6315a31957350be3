"""Sentences of the book, and what each does to the units that it matches."""

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.vocabulary import RuleKind

from .base import Links, Listing, Row
from .fields import (
    AT_LEAST_ONE,
    COUNT,
    KINDS,
    QUALITIES,
    ChoicesField,
    LinesField,
    choices_of,
    optional_number,
)
from .reference import Ruling, SpecialRule
from .selectors import Selector
from .terms import PlatoonTerms, Terms
from .units import GrantedOption, Prices, Unit

# For each field that only some kinds read: the kinds that need it, and those that may have it.
READ_BY = {
    "qualities": ({RuleKind.QUALITY, RuleKind.QUALITY_LIMIT}, {RuleKind.SPECIAL, RuleKind.FREE}),
    "count": (
        {RuleKind.QUALITY_LIMIT},
        {RuleKind.REQUIRE, RuleKind.SUGGEST, RuleKind.GRANT, RuleKind.OPTION_LIMIT},
    ),
    "vehicles": (set(), {RuleKind.MOUNT}),
    "option": ({RuleKind.GRANT}, set()),
    "special_rule": (
        {RuleKind.SPECIAL, RuleKind.BAR_SPECIAL, RuleKind.ARMY_RULE},
        {RuleKind.CHOICE},
    ),
    "min": (set(), {RuleKind.GRANT}),
    "options": ({RuleKind.BAR_OPTION, RuleKind.OPTION_LIMIT}, set()),
    "choices": ({RuleKind.CHOICE}, set()),
    **dict.fromkeys(("needs_count", "needs_units", "is_copy"), (set(), {RuleKind.FREE})),
    **{field.name: (set(), {RuleKind.PRICE}) for field in Prices._meta.fields},
    "max": ({RuleKind.OPTION_LIMIT}, set()),
}


class RuleFields(Prices, Row):
    kind = models.CharField(max_length=20, choices=choices_of(RuleKind))
    text = models.TextField(help_text="A full sentence, shown to the player.")
    source = models.CharField(max_length=200, blank=True, help_text="Empty for its owner's.")
    rulings = models.ManyToManyField(Ruling, blank=True, related_name="+")

    units = models.ManyToManyField(Unit, blank=True, related_name="+")
    kinds = ChoicesField(among=KINDS, help_text="With no units and no kinds, it matches all.")
    armies = ChoicesField(among="armies.Army")
    except_units = models.ManyToManyField(Unit, blank=True, related_name="+")
    settings = ChoicesField(among="armies.Setting", help_text="If any, it holds only there.")

    qualities = ChoicesField(among=QUALITIES)
    count = models.PositiveSmallIntegerField(null=True, blank=True, validators=COUNT)
    vehicles = models.ManyToManyField(Unit, blank=True, related_name="+")
    option = models.ForeignKey(
        GrantedOption, models.PROTECT, null=True, blank=True, related_name="+"
    )
    special_rule = models.ForeignKey(
        SpecialRule, models.PROTECT, null=True, blank=True, related_name="+"
    )
    min = optional_number(COUNT, "How many in a platoon must have the option, or its rule.")
    options = LinesField(blank=True, help_text="The slugs that it bars or limits, one a line.")
    max = optional_number(AT_LEAST_ONE, "The most of each. A count lets so many units have more.")
    needs_count = optional_number(AT_LEAST_ONE, "How many of these units earn the free one.")
    needs_units = models.ManyToManyField(Unit, blank=True, related_name="+")
    is_copy = models.BooleanField(
        default=False, help_text="The free unit has no more than the cheapest of those."
    )
    choices = models.ManyToManyField(
        SpecialRule, blank=True, related_name="+", help_text="The special rule is the default."
    )
    if_chosen = models.ForeignKey(
        SpecialRule,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="If any, the rule holds only for an army that chose this.",
    )

    # A rule is known by these, in this order, so add to their end.
    figure_fields = f"kind units kinds armies except_units settings {' '.join(READ_BY)} if_chosen"

    class Meta(Row.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.text

    def check_links(self, links: Links) -> None:
        for field, (needed_by, also_read_by) in READ_BY.items():
            value = links[field] if field in links else getattr(self, field)
            given = bool(value) or type(value) is int
            if self.kind in needed_by and not given:
                raise ValidationError({field: f"A “{self.kind}” rule needs this."})
            if given and self.kind not in needed_by | also_read_by:
                raise ValidationError({field: f"A “{self.kind}” rule doesn't use this."})
        if self.kind == RuleKind.PRICE and not self.cost:
            raise ValidationError({"cost_regular": "A “price” rule needs a price at some quality."})
        if self.kind == RuleKind.FREE and not links["units"]:
            raise ValidationError({"units": "A “free” rule needs this."})
        if bool(self.needs_count) != bool(links["needs_units"]):
            raise ValidationError(
                {"needs_count": "Give both the number and the units, or neither."}
            )
        if links["choices"] and self.special_rule_id not in (None, *links["choices"]):
            raise ValidationError({"special_rule": "The default must be among the choices."})


class Rule(RuleFields):
    """A rule of one selector, one side's terms, or one platoon in those terms."""

    selector = models.ForeignKey(Selector, models.CASCADE, null=True, related_name="rules")
    terms = models.ForeignKey(Terms, models.CASCADE, null=True, related_name="rules")
    platoon = models.ForeignKey(PlatoonTerms, models.CASCADE, null=True, related_name="rules")

    class Meta(Row.Meta):
        constraints = [
            models.CheckConstraint(
                condition=models.Q(selector__isnull=False, terms=None, platoon=None)
                | models.Q(selector=None, terms__isnull=False, platoon=None)
                | models.Q(selector=None, terms=None, platoon__isnull=False),
                name="rule_has_one_owner",
            )
        ]


class GeneralRule(RuleFields, Listing):
    """A rule that holds in every game: in every platoon, or in those of its `selectors`."""

    source = models.CharField(max_length=200)
    selectors = models.ManyToManyField(
        Selector, blank=True, related_name="+", help_text="If any, it holds only in these."
    )

    figure_fields = f"{RuleFields.figure_fields} selectors"

    class Meta(Row.Meta):
        pass
