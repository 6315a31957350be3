import json
from functools import lru_cache

from django.db import models
from django.urls import reverse
from django.utils.translation import get_language

from armies.engine.document import limits
from armies.engine.translation import Message, gettext as _
from scenarios.models import SavedGame
from scenarios.multiplayer.log import UNDO, ActionLog

from .core.labels import ACTION_WORDS
from .core.log import describe
from .core.state import BattleState


class Battle(SavedGame):
    """Its document holds the public `state` and `log`, and the secret `pools` and `snapshots`.

    It is not in the admin, where its chits would be face up.
    """

    name = models.CharField(max_length=limits.NAME, blank=True)

    def __str__(self) -> str:
        return self.name or _("Dinant 1940")

    def get_absolute_url(self) -> str:
        return reverse("dinant-host", args=[self.pk])

    @property
    def state(self) -> BattleState:
        return BattleState.from_json(self.document["state"])

    @property
    def log(self) -> list[dict[str, str]]:
        """In the reader's language, newest first."""
        language, entries = get_language(), ActionLog(self.document["log"]).public
        return [
            {"by": entry.by, "text": _log_text(language, entry.action, json.dumps(entry.values))}
            for entry in reversed(entries)
        ]

    @property
    def undoable(self) -> Message | None:
        """What Undo would take back."""
        entry = ActionLog(self.document["log"]).to_undo
        return ACTION_WORDS[entry.action] if entry and self.document["snapshots"] else None

    @property
    def just_taken_back(self) -> int | None:
        """The number of the latest move, if it took another back."""
        entry = ActionLog(self.document["log"]).latest
        return entry.number if entry and entry.action in (UNDO, "call-off") else None


@lru_cache(maxsize=4096)
def _log_text(language: str, action: str, values: str) -> str:
    """Every reply has the whole log, and wording it again would take most of the time."""
    return describe(action, json.loads(values))
