from django.db import models
from django.urls import reverse

from armies.models import Saved
from armies.models.forces import count_units

MARKS_LIKE_A_UNIT = 20


class Game(Saved):
    """docs/games.md describes its document.

    The scenario is a slug and not a foreign key, so that a game outlives any catalogue change.
    """

    scenario = models.SlugField(max_length=80, db_index=False)
    points = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.scenario}, {self.points} points"

    def get_absolute_url(self) -> str:
        return reverse("game-host", args=[self.pk])

    @property
    def sides(self) -> dict[str, str]:
        """Its two sides in order, from slug to name."""
        return dict(self.document["sides"])

    @property
    def size(self) -> int:
        forces, log = self.document.get("forces", {}), self.document.get("log", ())
        return max([len(log) // MARKS_LIKE_A_UNIT, *map(count_units, forces.values())])
