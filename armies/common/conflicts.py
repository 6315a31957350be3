"""Refusals of a request that makes sense, but not as things stand. Plain Python."""

from ..engine.translation import Text, gettext as _


class ConflictError(Exception):
    """Its message is for the player. The API answers 409."""


class StaleError(ConflictError):
    def __init__(self, message: Text = "") -> None:
        super().__init__(
            message or _("It was changed elsewhere first, so this change was not made.")
        )


def refuse_if_stale(seen: object, current: object, message: Text = "") -> None:
    """`seen` is what the player's page showed, or None if the request doesn't say."""
    if seen is not None and seen != current:
        raise StaleError(message)
