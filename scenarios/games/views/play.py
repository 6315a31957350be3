"""What a game's link opens: the lobby, then the score, then the result."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from armies.common.serializers import validated
from armies.engine.document import DocumentError

from ...models import Game
from ...multiplayer.digests import digest
from ...multiplayer.links import SPECTATOR, Player
from ...multiplayer.log import REDO, UNDO
from ...multiplayer.views import LivePageView, with_player
from ..mark_requests import PageUndoSerializer, read_mark
from ..pack import pack_download
from ..page import GamePage, log_items
from ..services import marks, setup
from ..services.setup import LINKS
from ..state import GameState
from .setup import lobby_context, page_opened


class GamePageView(LivePageView[Game]):
    links = LINKS
    template_name = "games/play.html"
    live_template_name = "games/live.html"
    plain_forms = False
    # A page that marks has the units already, so the reply leaves them out.
    is_mark = False

    @cached_property
    def state(self) -> GameState:
        return GameState(self.player.game)

    def get_version(self) -> str:
        return self.state.version

    def get(self, request: HttpRequest) -> HttpResponse:
        response = super().get(request)
        if not self.is_poll:
            page_opened(request, self.player, response)
        return response

    def get_context_data(self) -> dict[str, Any]:
        state = self.state
        context = {
            "state": state,
            "side_name": state.sides.get(self.player.side),
            # The template calls it, so a poll or a tap makes no query for it.
            "spectator_path": lambda: LINKS.path(state.game, SPECTATOR),
            # Not the link's token, so that waiting marks outlive a replaced link.
            "queue_name": f"game-{digest(str(state.game.pk))}-{self.player.side}",
        }
        if not state.started:
            return context | lobby_context(self.request, self.player, state)
        has_units = self.is_mark or (self.is_poll and "has" in self.request.GET)
        return context | {"page": GamePage(state, self.player.side), "has_units": has_units}

    def act(self, posted: dict[str, str]) -> None:
        action = posted.pop("do", None)
        self.is_mark = action != "start"
        if action == "start":
            setup.start(self.player, posted.get("seen"))
        elif action in (UNDO, REDO):
            self._undo_or_redo(action, **validated(PageUndoSerializer, posted))
        else:
            marks.mark(self.player, **read_mark(self.player.game, {"type": action, **posted}))

    def _undo_or_redo(self, action: str, number: int = 0, tap: str = "", waited: str = "") -> None:
        """A page always names the mark that it shows, and none has the number 0."""
        if action == REDO:
            marks.redo(self.player, number)
        elif tap or waited:
            marks.undo_late(self.player, number, tap)
        else:
            marks.undo(self.player, number)


@require_safe
@with_player(LINKS)
def history(request: HttpRequest, player: Player[Game]) -> HttpResponse:
    state = GameState(player.game)
    context = {"player": player, "state": state, "log": log_items(state, state.history)}
    return render(request, "games/history.html", context)


@require_safe
@with_player(LINKS)
def roster(request: HttpRequest, player: Player[Game], side: str) -> HttpResponse:
    if (force := GameState(player.game).forces.get(side)) is None:
        raise Http404
    return render(request, "games/roster.html", {"player": player, "roster": force.roster})


@require_safe
@with_player(LINKS)
def pack(request: HttpRequest, player: Player[Game]) -> HttpResponse:
    try:
        return pack_download(request, player.game)
    except DocumentError as error:
        messages.error(request, error.faults[0].message)
        return redirect(player)
