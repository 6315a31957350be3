"""Who has opened a side's link, so that they find the game again."""

from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from armies.models import Link, Owner
from armies.services import links, tokens

from ...models import Game, Participant
from ...multiplayer.links import Player
from .setup import LINKS


def has_opened(owner: Owner | None, player: Player[Game]) -> bool:
    return Participant.objects.filter(owner=owner, link=tokens.digest(player.token)).exists()


def add(owner: Owner, player: Player[Game]) -> None:
    # The link may have been replaced since the page was drawn.
    with suppress(IntegrityError), transaction.atomic():
        Participant.objects.create(owner=owner, link_id=tokens.digest(player.token))


def games_of(owner: Owner | None) -> QuerySet[Game]:
    """Those that they host or play in, newest first."""
    if owner is None:
        return Game.objects.none()
    playing = Q(pk__in=Participant.objects.filter(owner=owner).values("link__subject"))
    return Game.objects.filter(Q(owner=owner) | playing).order_by("-created")


def players_of(owner: Owner | None, game: Game) -> list[Player[Game]]:
    """One for each side whose link they have opened."""
    opened = Link.objects.filter(subject=game.pk, participants__owner=owner).distinct()
    players = (LINKS.player(game, link.role, links.token_of(link)) for link in opened)
    found = {player.side: player for player in players if player}
    return [found[side] for side in game.sides if side in found]


def player_of(link: Link) -> Player[Game] | None:
    return LINKS.find(links.token_of(link))
