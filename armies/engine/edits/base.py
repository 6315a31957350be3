"""What every edit shares."""

from dataclasses import dataclass
from typing import Any, cast

from ..force import Force
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..translation import Message, Text, Translated, gettext_lazy as _


class EditError(ValueError):
    """The edit makes no sense for this force. The message is for the player."""


@dataclass(frozen=True)
class Edited:
    """`summary` names the change; `notes` tell of what else it changes; `unit` is a new unit.

    Notes are in the present tense, since a fix shows them both before it is made and after.
    """

    force: Force
    summary: Translated[str] = Translated()
    notes: Translated[tuple[str, ...]] = Translated(())
    unit: str | None = None

    @property
    def message(self) -> Message:
        """The summary, for storing."""
        return cast(Message, vars(self)["summary"])

    @property
    def notes_lazy(self) -> tuple[Text, ...]:
        return cast(tuple[Text, ...], vars(self)["notes"])

    def called(self, summary: Message, **values: Any) -> "Edited":
        return Edited(self.force, summary.format(**values), self.notes_lazy, self.unit)


def find_unit(resolved: ResolvedForce, id: str) -> ResolvedUnit:
    if id not in resolved.units:
        raise EditError(_("That unit is no longer in the force."))
    return resolved.units[id]


def find_platoon(resolved: ResolvedForce, index: int) -> ResolvedPlatoon:
    if not 0 <= index < len(resolved.platoons):
        raise EditError(_("That platoon is no longer in the force."))
    return resolved.platoons[index]
