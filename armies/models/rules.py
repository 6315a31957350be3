"""Sentences of the book, and what each does to the units that it matches."""

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.vocabulary import RuleKind

from .base import Links, Listing, Row
from .fields import COUNT, KINDS, QUALITIES, ChoicesField, choices_of
from .reference import Ruling, SpecialRule
from .selectors import Selector
from .terms import PlatoonTerms, Terms
from .units import GrantedOption, Unit

# For each field that only some kinds read: the kinds that need it, and those that may have it.
READ_BY = {
    "qualities": ({RuleKind.QUALITY, RuleKind.QUALITY_LIMIT}, {RuleKind.SPECIAL}),
    "count": ({RuleKind.QUALITY_LIMIT}, {RuleKind.REQUIRE, RuleKind.SUGGEST, RuleKind.GRANT}),
    "vehicles": (set(), {RuleKind.MOUNT}),
    "option": ({RuleKind.GRANT}, set()),
    "special_rule": ({RuleKind.SPECIAL}, set()),
}


class RuleFields(Row):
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

    figure_fields = (
        "kind units kinds armies except_units settings qualities count vehicles option special_rule"
    )

    class Meta(Row.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.text

    def check_links(self, links: Links) -> None:
        for field, (needed_by, also_read_by) in READ_BY.items():
            value = links[field] if field in links else getattr(self, field)
            given = bool(value) or value == 0
            if self.kind in needed_by and not given:
                raise ValidationError({field: f"A “{self.kind}” rule needs this."})
            if given and self.kind not in needed_by | also_read_by:
                raise ValidationError({field: f"A “{self.kind}” rule doesn't use this."})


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
    """A rule that holds in every platoon of every game."""

    source = models.CharField(max_length=200)

    class Meta(Row.Meta):
        pass
