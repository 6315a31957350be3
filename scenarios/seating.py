"""Release 1.0.0's names for `scenarios.multiplayer.links`, with its fixed pair of sides."""

from collections.abc import Callable

from .multiplayer.links import SPECTATOR, Player as Seat, PlayerLinks, T

__all__ = ["SEATS", "SPECTATOR", "Seat", "Seating"]

SEATS = ("german", "french", SPECTATOR)


class Seating(PlayerLinks[T]):
    def __init__(
        self,
        model: type[T],
        name: str,
        page: str,
        on_replace: Callable[[T, str], None] | None = None,
    ) -> None:
        sides = {side: side.title() for side in SEATS[:2]}
        super().__init__(model, name, page, on_replace, sides=lambda game: sides)
