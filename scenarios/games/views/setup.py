"""Setting up a game: the host's pages, and each side bringing its force."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from armies.catalogue import current_rulebook
from armies.common.conflicts import ConflictError
from armies.engine.document import read_stored_force
from armies.engine.force import Force
from armies.engine.generator import Completed, NoLegalForceError
from armies.engine.generator.weights import STYLES
from armies.engine.starting import start_force, without_untouched
from armies.engine.translation import gettext as _
from armies.models import Owner
from armies.services import collections, rates
from armies.services.completion import complete_afresh, style_choices
from armies.web.visitors import Visitor, own_force

from ...models import Game
from ...multiplayer.links import Player
from ...multiplayer.views import hosted_games, with_player
from ..forms import GameForm
from ..lobby import attachable_forces, lobby_sides
from ..services import setup
from ..services.setup import LINKS
from ..state import GameState


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, posted = Visitor(request), request.POST if request.method == "POST" else None
    rates.spend(request, rates.GENERATING, when="ready" in request.POST)
    form = GameForm(current_rulebook(), posted, initial=request.GET.dict())
    if form.is_valid():
        scenario, points = form.cleaned_data["scenario"], form.cleaned_data["points"]
        rates.spend(request, rates.CREATING)
        game = setup.create(
            form.rulebook, visitor.get_or_create_owner(), scenario, points, form.forces
        )
        return visitor.set_cookie(redirect(game))
    page = hosted_games(request, LINKS)
    context = {"form": form, "page": page, "states": [GameState(game) for game in page]}
    return render(request, "games/index.html", context, status=400 if form.is_bound else 200)


def lobby_context(request: HttpRequest, player: Player[Game], state: GameState) -> dict[str, Any]:
    owner = Visitor(request).owner
    offered = attachable_forces(state, player.side, owner)
    terms = state.rulebook.terms.get((state.game.scenario, player.side))
    styles = style_choices(terms) if terms else []
    return {"sides": lobby_sides(state, owner), "offered": offered, "styles": styles}


def page_opened(request: HttpRequest, player: Player[Game], response: HttpResponse) -> None:
    """Called with each whole page that a link opens."""


def host_context(game: Game) -> dict[str, Any]:
    state = GameState(game)
    return {"state": state, "title": state.title}


@require_POST
@with_player(LINKS, changes=True)
def attach(request: HttpRequest, player: Player[Game], id: UUID) -> HttpResponse:
    saved = own_force(request, id, or_deleted=True)
    try:
        if saved.deleted:
            raise ConflictError(_("That force has been deleted. Restore it in My forces first."))
        setup.attach(player, saved.force, saved, request.POST.get("seen"))
    except ConflictError as error:
        messages.error(request, str(error))
    return redirect(player)


@require_POST
@with_player(LINKS, changes=True)
def create_force(request: HttpRequest, player: Player[Game]) -> HttpResponse:
    """Generates a force, starts one, or copies the one attached. It joins "My forces" too."""
    visitor, state, how = Visitor(request), GameState(player.game), request.POST.get("how", "")
    seen = request.POST.get("seen")
    try:
        setup.check_can_attach(player, seen)
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=how in STYLES)
        force, completed = _new_force(state, player.side, how, visitor.owner)
        owner = visitor.get_or_create_owner()
        saved = setup.attach_new(player, owner, force, seen, completed, how)
    except (ConflictError, NoLegalForceError) as error:
        messages.error(request, str(error))
        return visitor.set_cookie(redirect(player))
    for note in completed.notes if completed else ():
        messages.info(request, note)
    if how in STYLES:
        return visitor.set_cookie(redirect(player))
    return visitor.set_cookie(redirect(f"{saved.get_absolute_url()}#{player.get_absolute_url()}"))


def _new_force(
    state: GameState, side: str, how: str, owner: Owner | None
) -> tuple[Force, Completed | None]:
    """With what the generator made of it, if `how` is a style."""
    rulebook, empty = state.rulebook, Force(side, state.game.points, scenario=state.game.scenario)
    if how == "copy" and side in state.forces:
        return read_stored_force(state.forces[side].document), None
    force = start_force(rulebook, empty)
    if how not in STYLES:
        return force, None
    given = without_untouched(rulebook, force)
    return given, complete_afresh(rulebook, given, how, collections.in_use(owner))
