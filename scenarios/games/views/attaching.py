"""The lobby's forms, with which a side brings its force."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from armies.common.conflicts import ConflictError
from armies.common.serializers import validated
from armies.engine.document import DocumentError
from armies.engine.generator import NoLegalForceError
from armies.engine.generator.weights import STYLES
from armies.engine.translation import gettext as _
from armies.services import collections, rates
from armies.web.visitors import Visitor, own_force

from ...models import Game
from ...multiplayer.links import Player
from ...multiplayer.views import with_player
from ..core.agreement import Place
from ..new_forces import generated_force, started_force
from ..requests import PlaceSerializer
from ..services import attaching
from ..services.setup import LINKS
from ..setup_state import GameSetup


@require_POST
@with_player(LINKS, changes=True)
def attach(request: HttpRequest, player: Player[Game], id: UUID) -> HttpResponse:
    saved = own_force(request, id, or_deleted=True)
    with _showing_refusal(request):
        if saved.deleted:
            raise ConflictError(_("That force has been deleted. Restore it in My forces first."))
        attaching.attach(player, saved.force, saved, request.POST.get("seen"), _platoon(request))
    return redirect(player)


@require_POST
@with_player(LINKS, changes=True)
def restore(request: HttpRequest, player: Player[Game]) -> HttpResponse:
    with _showing_refusal(request):
        attaching.restore(player, request.POST.get("id", ""), request.POST.get("seen"))
    return redirect(player)


@require_POST
@with_player(LINKS, changes=True)
def create_force(request: HttpRequest, player: Player[Game]) -> HttpResponse:
    """Generates a force, starts one, or copies the one attached. It joins "My forces" too."""
    visitor, state, how = Visitor(request), GameSetup(player.game), request.POST.get("how", "")
    seen, completed = request.POST.get("seen"), None
    with _showing_refusal(request):
        place = Place(player.side, _platoon(request))
        attaching.check_can_attach(state, place, seen)
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=how in STYLES)
        if how in STYLES:
            force, completed = generated_force(state, place, how, collections.in_use(visitor.owner))
        else:
            force = (how == "copy" and state.force_in(place)) or started_force(state, place)
        owner = visitor.get_or_create_owner()
        saved = attaching.attach_new(player, owner, force, seen, completed, how, place.platoon)
        if not completed:
            return visitor.set_cookie(redirect(saved))
        for note in completed.notes:
            messages.info(request, note)
    return visitor.set_cookie(redirect(player))


def _platoon(request: HttpRequest) -> int:
    return int(validated(PlaceSerializer, {"platoon": request.POST.get("platoon")})["platoon"])


@contextmanager
def _showing_refusal(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except (ConflictError, DocumentError, NoLegalForceError) as error:
        messages.error(request, str(error))
