from django.db import models
from django.urls import reverse

from armies.engine.document import limits
from armies.models import Saved

from .core.table import Table


class Battle(Saved):
    """Its document holds the open `table`, the secret `pools`, the undo `steps` and the `log`.

    It is not in the admin, where its chits would be face up.
    """

    name = models.CharField(max_length=limits.NAME, blank=True)

    def __str__(self) -> str:
        return self.name or "Dinant 1940"

    def get_absolute_url(self) -> str:
        return reverse("dinant-host", args=[self.pk])

    @property
    def table(self) -> Table:
        return Table.from_json(self.document["table"])

    @property
    def log(self) -> list[dict[str, str]]:
        """Newest first."""
        return list(reversed(self.document["log"]))

    @property
    def undoable(self) -> str | None:
        """What Undo would take back."""
        steps = self.document["steps"]
        return steps[-1]["what"] if steps else None
