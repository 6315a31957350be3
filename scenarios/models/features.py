from enum import StrEnum

from django.core.exceptions import ValidationError
from django.db import models

from armies.models.fields import COUNT, RowSlugField, choices_of

from .scenario import PartOfScenario, Scenario


class FeatureKind(StrEnum):
    ROAD = "road"
    PLAZA = "plaza"
    RIVER = "river"
    BRIDGE = "bridge"
    TREES = "trees"
    HOUSES = "houses"
    LANDMARK = "landmark"
    BARRICADE = "barricade"
    WIRE = "wire"
    TRENCH = "trench"
    TRAPS = "traps"
    MINES = "mines"
    NAME = "name"  # Only its label.
    ZONE = "zone"
    BEYOND = "beyond"  # A zone of all that is further than `reach` from the rectangle.
    RANGE = "range"  # A line at `reach` from the rectangle.
    ENTRY = "entry"
    EXIT = "exit"
    SPOT = "spot"


# These are instructions and not terrain: each gets a letter, and its label goes in the key.
KEYED = (
    FeatureKind.ZONE,
    FeatureKind.BEYOND,
    FeatureKind.RANGE,
    FeatureKind.ENTRY,
    FeatureKind.EXIT,
    FeatureKind.SPOT,
)
MEASURED = (FeatureKind.BEYOND, FeatureKind.RANGE)
ON_AN_EDGE = (FeatureKind.ENTRY, FeatureKind.EXIT)
POINTS = (FeatureKind.NAME, FeatureKind.SPOT)


class Feature(PartOfScenario):
    """A rectangle on the map, in inches from the table's north-west corner."""

    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="map_features")
    kind = models.CharField(max_length=20, choices=choices_of(FeatureKind))
    label = models.CharField(max_length=50, blank=True)
    side = RowSlugField(among="armies.Side", blank=True)
    x = models.PositiveSmallIntegerField(validators=COUNT)
    y = models.PositiveSmallIntegerField(validators=COUNT)
    width = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    depth = models.PositiveSmallIntegerField(default=0, validators=COUNT)
    reach = models.PositiveSmallIntegerField(
        default=0, validators=COUNT, help_text="Of a range, or of a zone beyond."
    )
    at_x = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=COUNT, help_text="Of its label, if not in the middle."
    )
    at_y = models.PositiveSmallIntegerField(null=True, blank=True, validators=COUNT)

    class Meta(PartOfScenario.Meta):
        verbose_name = "map feature"

    def __str__(self) -> str:
        return self.label or self.get_kind_display()

    def clean(self) -> None:
        self.check_sides("side")
        # The admin calls this even when it has refused a field.
        if self.kind and None not in (self.x, self.y) and (fault := self._fault()):
            raise ValidationError(fault)

    def _fault(self) -> str:
        width, depth = self.scenario.map_width, self.scenario.map_depth
        east, south = self.x + self.width, self.y + self.depth
        if max(east, self.at_x or 0) > width or max(south, self.at_y or 0) > depth:
            return f"This is off the table, which is {width} inches wide and {depth} deep."
        if self.kind in (*KEYED, FeatureKind.NAME) and not self.label:
            return "This needs a label."
        if self.kind in MEASURED and not self.reach:
            return "This needs a reach."
        if self.kind in ON_AN_EDGE:
            across = self.width and not self.depth and self.y in (0, depth)
            down = self.depth and not self.width and self.x in (0, width)
            return "" if across or down else "Lay this along an edge, with a width or a depth."
        if self.kind not in (*POINTS, *MEASURED) and not (self.width and self.depth):
            return "This needs a width and a depth."
        return ""
