from django.db import models
from django.urls import reverse

from armies.catalogue import current_dictionary
from armies.common import heavy
from armies.models import Link, Owner, Saved, SavedForce
from armies.models.forces import is_large_force
from armies.models.terms import FREE_PLAY

from ..side_names import side_names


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
    It is empty for free play.
    """

    scenario = models.SlugField(max_length=80, db_index=False, blank=True)
    points = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.scenario or FREE_PLAY}, {self.points} points"

    def get_absolute_url(self) -> str:
        return reverse("game-host", args=[self.pk])

    @property
    def sides(self) -> dict[str, str]:
        """Its two sides in order, from slug to name."""
        return side_names(self.document["sides"], current_dictionary())

    @property
    def is_large(self) -> bool:
        forces = self.document.get("forces", {}).values()
        return super().is_large or any(map(is_large_force, forces))


class FrozenCatalogue(models.Model):
    """What a started game uses of the catalogue. Apart, so that no tap reads or writes it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    excerpt = models.JSONField()

    def __str__(self) -> str:
        return f"The catalogue of the game {self.game_id}"


class ArchivedEntry(models.Model):
    """One of the older entries of a game's log. See scenarios/games/archive.py."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    position = models.PositiveIntegerField()
    tap = models.CharField(max_length=40, blank=True)
    entry = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "position"], name="one_entry")]
        indexes = [models.Index(fields=["game", "tap"], name="archived_taps")]

    def __str__(self) -> str:
        return f"Entry {self.position} of the game {self.game_id}"


class Participant(models.Model):
    """Someone who has opened a side's link. The row goes with the link, if that is replaced.

    It isn't unique, as two devices that opened one link may later be joined into one owner.
    """

    owner = models.ForeignKey(Owner, models.CASCADE, related_name="+")
    link = models.ForeignKey(Link, models.CASCADE, related_name="participants")

    def __str__(self) -> str:
        return f"{self.owner} in the game {self.link.subject}"


class Attachment(models.Model):
    """Leads from a saved force to a game that it was attached to, and which may have dropped it."""

    force = models.ForeignKey(SavedForce, models.CASCADE, related_name="+")
    link = models.ForeignKey(Link, models.CASCADE, related_name="+")
    updated = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"{self.force} in the game {self.link.subject}"
