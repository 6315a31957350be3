"""What every game for two sides shares: players' links, the action log, and live pages."""

from typing import Any  # TEMPORARY, and all below

from .links import SPECTATOR, PlayerLinks, T
from .links import Player as Seat


def Seating(model: type[T], name: str, page: str, **more: Any) -> PlayerLinks[T]:
    sides = {"german": "German", "french": "French"}
    return PlayerLinks(model, name, page, sides=lambda game: sides, **more)


__all__ = ["SPECTATOR", "Seat", "Seating"]
