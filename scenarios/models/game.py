from django.db import models
from django.urls import reverse

from armies.models import Saved


class Game(Saved):
    """Its document holds each side's force; once started, all that was frozen, and the marks.

    The scenario is a slug and not a foreign key, so that a game outlives any catalogue change.
    """

    scenario = models.SlugField(max_length=80, db_index=False)
    points = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.scenario}, {self.points} points"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])
