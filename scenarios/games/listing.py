"""A visitor's games, as a list shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from armies.models import Owner

from ..models import Game
from .services.participants import players_of
from .state import GameState


@dataclass(frozen=True, slots=True)
class ListedGame:
    """`links` are those that the visitor has opened: each side's slug, name and path."""

    state: GameState
    is_host: bool
    links: list[tuple[str, str, str]]


def listed_games(owner: Owner | None, games: Iterable[Game]) -> list[ListedGame]:
    return [
        ListedGame(
            GameState(game),
            owner is not None and game.owner_id == owner.pk,
            [(p.side, game.sides[p.side], p.get_absolute_url()) for p in players_of(owner, game)],
        )
        for game in games
    ]
