"""The players' live page with its poll and taps, and the host's control of the links."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import wraps
from http import HTTPStatus
from typing import Any, Generic
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views import generic
from django.views.decorators.http import require_POST, require_safe

from armies.common.conflicts import ConflictError, StaleError
from armies.common.decorators import NO_STORE, View, no_store
from armies.engine.document import DocumentError, Fault
from armies.engine.translation import gettext as _
from armies.web.visitors import Visitor

from .links import SPECTATOR, AlreadyAppliedError, Player, PlayerLinks, T

PAGE_SIZE = 10
TAP_ID = re.compile(r"[A-Za-z0-9]{1,40}")

# From a game, whatever more its host's page needs.
HostContext = Callable[[Any], dict[str, Any]]


def with_player(links: PlayerLinks[Any], changes: bool = False) -> Callable[[View], View]:
    """Gives the view a Player for its `token`. A view that `changes` the game needs a side's."""

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapper(request: HttpRequest, token: str, **arguments: Any) -> HttpResponse:
            if (player := links.find(token)) is None:
                return render(request, "multiplayer/refused.html", status=404)
            if changes and not player.side:
                return render(request, "multiplayer/refused.html", {"spectator": True}, status=403)
            return view(request, player, **arguments)

        return no_store(wrapper)

    return decorate


class LivePageView(generic.View, Generic[T]):
    """What a link opens, and that page's poll and taps. `player_urls` routes the three.

    `live_template_name` has the parts that change, each with an id and `hx-swap-oob` if `swap`.
    """

    http_method_names = ["get", "head"]
    links: PlayerLinks[T]
    template_name: str
    live_template_name: str
    is_poll = False
    # Whether its forms also post without the script, and so need a whole page in reply.
    plain_forms = True
    # Whether a version that is a bare number is the game's revision.
    revision_is_version = True
    player: Player[T]
    # Why the tap in hand was refused, and whether that was because its page was out of date.
    faults: tuple[Fault, ...] = ()
    stale = False

    def get_context_data(self) -> dict[str, Any]:
        """What the templates need beside `player`, `version`, `faults`, `stale` and `swap`."""
        raise NotImplementedError

    def act(self, posted: dict[str, str]) -> None:
        """Calls a service. Raises DocumentError or ConflictError to refuse the tap."""
        raise NotImplementedError

    def get_version(self) -> str:
        """Changes whenever what this player sees does."""
        return str(self.player.game.revision)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if (method := str(request.method).lower()) not in self.http_method_names:
            return self.http_method_not_allowed(request)

        if self.is_poll and self._is_unchanged(kwargs["token"]):
            return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=NO_STORE)

        @with_player(self.links, changes=method == "post")
        def handle(request: HttpRequest, player: Player[T]) -> Any:
            self.player = player
            return getattr(self, method)(request)

        return handle(request, token=kwargs["token"])

    def get(self, request: HttpRequest) -> HttpResponse:
        if self.is_poll and self._seen == self.get_version():
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        return self.render(swap=self.is_poll)

    def post(self, request: HttpRequest) -> HttpResponse:
        posted = {key: str(value) for key, value in request.POST.dict().items()}
        posted.pop("csrfmiddlewaretoken", None)
        if TAP_ID.fullmatch(tap := posted.pop("click", "")):
            self.player = replace(self.player, tap=tap)
        try:
            self.act(posted)
        except AlreadyAppliedError:
            pass
        except DocumentError as error:
            self.faults = error.faults
        except ConflictError as error:
            self.faults = (Fault("", str(error)),)
            self.stale = isinstance(error, StaleError)
        swap = "HX-Request" in request.headers or not self.plain_forms
        return self.render(swap) if swap or self.faults else redirect(self.player)

    def render(self, swap: bool) -> HttpResponse:
        context = {"player": self.player, "faults": self.faults, "stale": self.stale, "swap": swap}
        context |= {**self.get_context_data(), "version": self.get_version()}
        template = self.live_template_name if swap else self.template_name
        status = HTTPStatus.UNPROCESSABLE_ENTITY if self.faults else HTTPStatus.OK
        return render(self.request, template, context, status=status)

    @property
    def _seen(self) -> str:
        return self.request.GET.get("version", self.request.GET.get("revision", ""))

    def _is_unchanged(self, token: str) -> bool:
        """Spares an idle poll the reading of a long log."""
        is_revision = self.revision_is_version and self._seen.isdigit()
        return is_revision and self._seen == str(self.links.revision(token))


def hosted_games(request: HttpRequest, links: PlayerLinks[T], defer: Iterable[str] = ()) -> Page[T]:
    """A page of those that the visitor has set up, without the fields in `defer`."""
    own = links.hosted_by(Visitor(request).owner).defer(*defer)
    return Paginator(own, PAGE_SIZE).get_page(request.GET.get("page"))


def hosted_game(request: HttpRequest, links: PlayerLinks[T], id: UUID) -> T:
    return get_object_or_404(links.model, pk=id, owner=Visitor(request).owner)


@require_safe
@no_store
def host(
    request: HttpRequest, links: PlayerLinks[T], id: UUID, template: str, more: HostContext | None
) -> HttpResponse:
    """Its template extends multiplayer/host.html."""
    game = hosted_game(request, links, id)
    paths = links.paths(game)
    sides = [(slug, name, paths[slug]) for slug, name in links.sides(game).items()]
    context = {"game": game, "title": str(game), "paths": paths, "side_links": sides}
    return render(request, template, context | (more(game) if more else {}))


@require_POST
def replace_link(
    request: HttpRequest, links: PlayerLinks[Any], id: UUID, seat: str, after_delete: str
) -> HttpResponse:
    if (game := hosted_unless_deleted(request, links, id)) is None:
        return redirect(after_delete)
    if seat not in links.seats(game):
        raise Http404
    try:
        links.replace(game, seat, request.POST.get("seen"))
    except ConflictError as error:
        messages.warning(request, str(error))
        return redirect(game)
    if seat == SPECTATOR:
        message = _("The old Spectator link no longer works. Send the new one.")
    else:
        side = links.sides(game)[seat]
        message = _("The old {side} link no longer works. Send the new one.", side=side)
    messages.success(request, message)
    return redirect(game)


@require_POST
def delete(
    request: HttpRequest, links: PlayerLinks[Any], id: UUID, after_delete: str
) -> HttpResponse:
    if game := hosted_unless_deleted(request, links, id):
        links.delete(game)
        messages.success(request, _("It is deleted, and its links no longer work."))
    return redirect(after_delete)


def hosted_unless_deleted(request: HttpRequest, links: PlayerLinks[T], id: UUID) -> T | None:
    """For a form on a page that may have outlived its game. If so, tells the host."""
    try:
        return hosted_game(request, links, id)
    except Http404:
        if links.model._default_manager.filter(pk=id).exists():
            raise
    messages.warning(request, _("It had already been deleted, and its links no longer work."))
    return None
