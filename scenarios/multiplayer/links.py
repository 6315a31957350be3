"""A host owns a game. Each of its seats, two sides and a spectator, has a secret link."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from armies.common.conflicts import ConflictError, refuse_if_stale
from armies.engine.translation import Text, gettext as _
from armies.models import Owner, Saved
from armies.services import links
from armies.services.revisions import changing

from .log import NO_CHANGE, LogWriter

SPECTATOR = "spectator"

T = TypeVar("T", bound=Saved)


class AlreadyAppliedError(Exception):
    """The tap is a retry of one that is in the log."""


@contextmanager
def acting(game: Saved, by: str = "", tap: str = "") -> Iterator[LogWriter]:
    """Locks and reloads the game. Change `game.document` in the block, and it is saved."""
    with changing(game):
        # A revision never repeats, so neither does an entry's number.
        log = LogWriter(game.document["log"], game.revision, by, tap)
        if log.is_retry:
            raise AlreadyAppliedError
        yield log
        if tap and not log.written:
            # A tap that had no effect must not have one when it is retried later.
            log.record_private(NO_CHANGE)


@dataclass(frozen=True)
class Player(Generic[T]):
    """Whoever holds a link. A spectator has no `side`. `tap` is the id of the request in hand."""

    game: T
    token: str
    side: str
    page: str
    tap: str = ""

    def get_absolute_url(self) -> str:
        return reverse(self.page, args=[self.token])

    def acting(self) -> AbstractContextManager[LogWriter]:
        return acting(self.game, self.side, self.tap)


@dataclass(frozen=True)
class PlayerLinks(Generic[T]):
    """The links of one kind of game.

    `name` keeps the kinds apart, `page` names the URL that a link opens, and `sides` gives a
    game's two sides, from slug to name.
    """

    model: type[T]
    name: str
    page: str
    on_replace: Callable[[T, str], None] | None = None
    sides: Callable[[T], Mapping[str, Text]] = field(kw_only=True)

    @transaction.atomic
    def create(self, **fields: Any) -> T:
        """Saves a new game, and makes its links."""
        game = self.model._default_manager.create(**fields)
        self.paths(game)
        return game

    def hosted_by(self, owner: Owner | None) -> QuerySet[T]:
        """Newest first."""
        return self.model._default_manager.filter(owner=owner).order_by("-created")

    def seats(self, game: T) -> tuple[str, ...]:
        return (*self.sides(game), SPECTATOR)

    def token(self, game: T, seat: str) -> str:
        return links.make(game.pk, self._role(seat))

    def path(self, game: T, seat: str) -> str:
        return reverse(self.page, args=[self.token(game, seat)])

    def paths(self, game: T) -> dict[str, str]:
        """Makes any link that is missing."""
        return {seat: self.path(game, seat) for seat in self.seats(game)}

    def find(self, token: str) -> Player[T] | None:
        link = links.resolve_prefixed(token, self._role(""))
        game = link and self.model._default_manager.filter(pk=link.subject).first()
        return self.player(game, link.role, token) if link and game else None

    def player(self, game: T, role: str, token: str) -> Player[T] | None:
        """For a game and one of its links that have been read already."""
        if (seat := role.removeprefix(self._role(""))) not in self.seats(game):
            return None
        return Player(game, token, "" if seat == SPECTATOR else seat, self.page)

    def revision(self, token: str) -> int | None:
        """Of the game that a link opens, without reading its document."""
        link = links.resolve_prefixed(token, self._role(""))
        games = self.model._default_manager.values_list("revision", flat=True)
        return games.filter(pk=link.subject).first() if link else None

    @transaction.atomic
    def replace(self, game: T, seat: str, seen: str | None = None) -> None:
        """With `seen`, only if that is still the link's path."""
        if not self.model._default_manager.select_for_update().filter(pk=game.pk).exists():
            raise ConflictError(_("It has been deleted."))
        message = _("That link had already been replaced. This page has the new one.")
        refuse_if_stale(seen, self.path(game, seat), message)
        links.revoke(game.pk, self._role(seat))
        self.token(game, seat)
        if self.on_replace:
            self.on_replace(game, seat)

    @transaction.atomic
    def delete(self, game: T) -> None:
        for seat in self.seats(game):
            links.revoke(game.pk, self._role(seat))
        game.delete()

    def _role(self, seat: str) -> str:
        return f"{self.name}-{seat}"
