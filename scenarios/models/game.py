from django.db import models
from django.urls import reverse

from armies.models import Saved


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
