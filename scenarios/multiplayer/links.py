from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db import transaction
from django.urls import reverse

from armies.engine.vocabulary import SIDES
from armies.models import Saved
from armies.services import links

SPECTATOR = "spectator"
SEATS = (*SIDES, SPECTATOR)

T = TypeVar("T", bound=Saved)


@dataclass(frozen=True)
class Seat(Generic[T]):
    """A spectator has no `side`."""

    game: T
    token: str
    side: str
    page: str

    def get_absolute_url(self) -> str:
        return reverse(self.page, args=[self.token])


@dataclass(frozen=True)
class Seating(Generic[T]):
    """The links of one kind of game. `name` keeps them apart; `page` names the URL they open."""

    model: type[T]
    name: str
    page: str
    on_replace: Callable[[T, str], None] | None = None

    def token(self, game: T, seat: str) -> str:
        return links.make(game.pk, self._role(seat))

    def path(self, game: T, seat: str) -> str:
        return reverse(self.page, args=[self.token(game, seat)])

    def paths(self, game: T) -> dict[str, str]:
        """Makes any link that is missing."""
        return {seat: self.path(game, seat) for seat in SEATS}

    def find(self, token: str) -> Seat[T] | None:
        sides = {self._role(seat): "" if seat == SPECTATOR else seat for seat in SEATS}
        link = links.resolve(token, *sides)
        game = link and self.model._default_manager.filter(pk=link.subject).first()
        return Seat(game, token, sides[link.role], self.page) if link and game else None

    @transaction.atomic
    def replace(self, game: T, seat: str) -> None:
        links.revoke(game.pk, self._role(seat))
        self.token(game, seat)
        if self.on_replace:
            self.on_replace(game, seat)

    @transaction.atomic
    def delete(self, game: T) -> None:
        for seat in SEATS:
            links.revoke(game.pk, self._role(seat))
        game.delete()

    def _role(self, seat: str) -> str:
        return f"{self.name}-{seat}"
