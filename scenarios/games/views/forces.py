"""A side brings its force to a game."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from armies.catalogue import current_rulebook
from armies.engine.document import read_stored_force
from armies.engine.edits.force_settings import start_force
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError
from armies.engine.generator.weights import STYLES
from armies.services import forces, rates
from armies.services.revisions import ConflictError
from armies.web.visitors import Visitor, own_force

from ...models import Game
from ...multiplayer import Seat
from ...multiplayer.views import seated
from .. import services
from ..services import SEATING
from ..state import GameState


@require_POST
@seated(SEATING, changes=True)
def attach(request: HttpRequest, seat: Seat[Game], id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    try:
        services.attach(seat.game, seat.side, saved.force, saved)
    except ConflictError as error:
        messages.error(request, str(error))
    return redirect(seat)


@require_POST
@seated(SEATING, changes=True)
def raise_force(request: HttpRequest, seat: Seat[Game]) -> HttpResponse:
    """Generates a force, starts one, or copies the one attached. It joins "My forces" too."""
    visitor, table, how = Visitor(request), GameState(seat.game), request.POST.get("how", "")
    try:
        services.check_not_started(table)
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=how in STYLES)
        force = _new_force(table, seat.side, how)
        saved = forces.create(visitor.claim(), force)
        services.attach(seat.game, seat.side, force, saved)
    except (ConflictError, NoLegalForceError) as error:
        messages.error(request, str(error))
        return visitor.remember(redirect(seat))
    if how in STYLES:
        return visitor.remember(redirect(seat))
    return visitor.remember(redirect(f"{saved.get_absolute_url()}#{seat.get_absolute_url()}"))


def _new_force(table: GameState, side: str, how: str) -> Force:
    rulebook, game = current_rulebook(), table.game
    if how in STYLES:
        return services.generated(rulebook, game.scenario, game.points, side, how)
    if how == "copy" and side in table.armies:
        return read_stored_force(table.armies[side].force)
    return start_force(rulebook, Force(side, game.points, scenario=game.scenario))
