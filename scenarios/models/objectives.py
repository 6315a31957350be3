"""What a scenario scores beyond attrition, and what its players must remember."""

from django.core.exceptions import ValidationError
from django.db import models

from armies.models import Unit
from armies.models.fields import AT_LEAST_ONE, COUNT, SLUG, RowSlugField, choices_of

from ..objectives import FATES, ObjectiveKind
from .scenario import PartOfScenario, Scenario

# For each kind: the fields that it needs, and the others that it may have.
FIELDS: dict[str, tuple[set[str], set[str]]] = {
    ObjectiveKind.FEAT: ({"scorer"}, {"otherwise"}),
    ObjectiveKind.COUNT: ({"scorer"}, set()),
    ObjectiveKind.HOLD: (set(), set()),
    ObjectiveKind.FATE: ({"scorer", "fate", "side"}, {"otherwise", "unit"}),
}


class Objective(PartOfScenario):
    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="objectives")
    slug = models.SlugField(max_length=80, validators=SLUG, db_index=False)
    kind = models.CharField(
        max_length=10,
        choices=choices_of(ObjectiveKind),
        help_text="A feat is done once, a count any number of times; a hold goes to either side; "
        "a fate befalls units.",
    )
    name = models.CharField(max_length=100, help_text="As a line of the score.")
    points = models.PositiveSmallIntegerField(validators=AT_LEAST_ONE)
    scorer = RowSlugField(among="armies.Side", blank=True)
    otherwise = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="The enemy's points each time it is not met."
    )
    otherwise_name = models.CharField(max_length=100, blank=True)
    fate = models.CharField(max_length=20, choices=choices_of(FATES), blank=True)
    side = RowSlugField(among="armies.Side", blank=True, help_text="Whose units the fate befalls.")
    unit = models.ForeignKey(Unit, models.PROTECT, null=True, blank=True, related_name="+")

    figure_fields = "kind points scorer otherwise fate side unit"

    class Meta(PartOfScenario.Meta):
        constraints = [models.UniqueConstraint(fields=["scenario", "slug"], name="objective_once")]

    def clean(self) -> None:
        self.check_sides("scorer", "side")
        if self.kind not in FIELDS:
            return
        needed, optional = FIELDS[self.kind]
        names = ("scorer", "otherwise", "fate", "side", "unit")
        given = {name for name in names if self.serializable_value(name)}
        faults = dict.fromkeys(sorted(needed - given), f"A {self.kind} needs this.")
        faults |= dict.fromkeys(
            sorted(given - needed - optional), f"A {self.kind} has no use for this."
        )
        if self.otherwise and not self.otherwise_name:
            faults["otherwise_name"] = "Name the enemy's line of the score."
        if faults:
            raise ValidationError(faults)


class Reminder(PartOfScenario):
    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="reminders")
    text = models.TextField()
    turn = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=AT_LEAST_ONE, help_text="Empty for every turn."
    )
    side = RowSlugField(among="armies.Side", blank=True, help_text="Empty for both.")

    short_field = "text"

    def __str__(self) -> str:
        return f"Turn {self.turn}" if self.turn else "Every turn"

    def clean(self) -> None:
        self.check_sides("side")
        if self.turn and self.turn > self.scenario.turns:
            raise ValidationError({"turn": f"The game ends with turn {self.scenario.turns}."})
