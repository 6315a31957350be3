"""Tells the builder what a game makes of the force that it is editing."""

from armies.models import SavedForce
from armies.services.following import Following

from ..models import Attachment
from .services.participants import player_of
from .state import GameState

MAX_GAMES = 5


def game_following(saved: SavedForce) -> Following | None:
    """The latest game that follows it, or else the latest that did and is not yet over."""
    attachments = Attachment.objects.filter(force=saved).select_related("link")
    former = None
    for attachment in attachments.order_by("-updated")[:MAX_GAMES]:
        if (player := player_of(attachment.link)) is None:
            continue
        state, path, points = GameState(player.game), player.get_absolute_url(), player.game.points
        for place, followed in state.followed.items():
            if followed == saved and place.side == player.side:
                mates = state.team_mates(place) if place.platoon else None
                return Following(state.title, path, True, False, points, mates)
        if former is None and state.status != "ended":
            former = Following(state.title, path, False, state.started, points)
    return former
