"""What a game's link opens: the lobby, then the score, then the result."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from armies.common.serializers import validated
from armies.engine.document import DocumentError
from armies.engine.translation import gettext as _

from ...models import Game
from ...multiplayer.links import SPECTATOR, Player
from ...multiplayer.log import REDO, UNDO
from ...multiplayer.views import LivePageView, with_player
from ...objectives import FATE_NAMES
from ..core.score import objective_value
from ..mark_requests import UndoSerializer, read_mark
from ..pack import pack_download
from ..services import marks, setup
from ..services.setup import LINKS
from ..state import GameState
from .setup import lobby_context


class GamePageView(LivePageView[Game]):
    links = LINKS
    template_name = "games/play.html"
    live_template_name = "games/live.html"
    plain_forms = False

    @cached_property
    def state(self) -> GameState:
        return GameState(self.player.game)

    def get_version(self) -> str:
        return self.state.version

    def get_context_data(self) -> dict[str, Any]:
        state = self.state
        return {
            "state": state,
            "side_name": state.sides.get(self.player.side),
            # The template calls it, so a poll or a tap makes no query for it.
            "spectator_path": lambda: LINKS.path(state.game, SPECTATOR),
            **(
                self._score_context()
                if state.started
                else lobby_context(self.request, self.player, state)
            ),
        }

    def act(self, posted: dict[str, str]) -> None:
        action = posted.pop("do", None)
        if action == "start":
            setup.start(self.player, posted.get("seen"))
        elif action in (UNDO, REDO):
            # A page always names the mark that it shows, and none has the number 0.
            number = validated(UndoSerializer, posted).get("number", 0)
            (marks.undo if action == UNDO else marks.redo)(self.player, number)
        else:
            marks.mark(self.player, **read_mark(self.player.game, {"type": action, **posted}))

    def _score_context(self) -> dict[str, Any]:
        state = self.state
        values = [objective_value(o, state.units, state.progress) for o in state.rules.objectives]
        return {
            "can_mark": bool(self.player.side) and not state.progress.ended,
            "sides": list(state.side_states.values()),
            "turns": [(n, _("Turn {turn}", turn=n)) for n in range(1, state.rules.turns + 1)],
            "objectives": list(zip(state.rules.objectives, values, strict=True)),
            "log": list(self._log_lines()),
            "fate_names": {fate: str(name) for fate, name in FATE_NAMES.items()},
        }

    def _log_lines(self) -> Iterator[tuple[str, bool]]:
        """Worded here, as a template's tags would make a long game slow to draw."""
        in_turn = _("Turn {turn}: {mark}")
        for line in self.state.history:
            entry = line.entry
            if entry.action in (UNDO, REDO):
                side = self.state.sides[entry.by]
                yield _("{undo} (by the {side} side)", undo=line.text, side=side), False
            elif entry.action != "turn":
                yield in_turn.format(turn=entry.values["during"], mark=line.text), line.undone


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
