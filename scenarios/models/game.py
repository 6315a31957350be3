from django.db import models
from django.urls import reverse

from armies.common import heavy
from armies.models import Saved
from armies.models.forces import is_large_force


class SavedGame(Saved):
    """Any of the three games. Its document has an action log, which each request reads whole."""

    class Meta:
        abstract = True

    @property
    def is_large(self) -> bool:
        return len(self.document.get("log", ())) > heavy.ORDINARY_LOG_ENTRIES


class Game(SavedGame):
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
    def is_large(self) -> bool:
        forces = self.document.get("forces", {}).values()
        return super().is_large or any(map(is_large_force, forces))
