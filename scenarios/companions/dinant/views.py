"""The host's pages, and the page that a battle's link opens."""

from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armies.engine.document import DocumentError, Fault
from armies.engine.translation import gettext as _
from armies.services import rates
from armies.web.visitors import Visitor
from scenarios.multiplayer.links import Player
from scenarios.multiplayer.views import LivePageView, hosted_games, with_player

from . import services
from .core import figures, labels
from .core.combat import Combat
from .core.results import Bands, odds
from .core.sides import SIDE_NAMES
from .core.state import BattleState
from .forms import ROLE_NAMES, ActionForm, BattleForm
from .models import Battle
from .serializers import (
    ACTION_SERIALIZERS,
    MAX_UNITS,
    DinantCombatSerializer,
    DinantRevisionSerializer,
)

CONSTANTS = {
    "figures": figures,
    "labels": labels,
    "roles": ROLE_NAMES,
    "rows": range(MAX_UNITS),
    "sides": SIDE_NAMES,
    "terrains": [(slug, labels.TERRAIN_NAMES[slug], n) for slug, n in figures.TERRAIN.items()],
}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def battle_list(request: HttpRequest) -> HttpResponse:
    visitor, form = Visitor(request), BattleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        rates.spend(request, rates.CREATING)
        battle = services.create(visitor.get_or_create_owner(), form.cleaned_data["name"])
        return visitor.set_cookie(redirect(battle))
    page = hosted_games(request, services.LINKS, defer=["document"])
    context = {"form": form, "page": page, "boxes": BattleState().boxes}
    return render(request, "dinant/battle_list.html", context, status=400 if form.is_bound else 200)


class BattlePageView(LivePageView[Battle]):
    """Either side's link makes any move, so one device serves both."""

    links = services.LINKS
    template_name = "dinant/play.html"
    live_template_name = "dinant/live.html"

    def get_context_data(self) -> dict[str, Any]:
        battle = self.player.game
        state = battle.state
        context = {"battle": battle, "state": state, "log": battle.log, **self.get_forms(state)}
        context["link_names"] = {s: _("{side} link", side=name) for s, name in SIDE_NAMES.items()}
        # A function, so that a reply without the combat form works out no odds.
        return CONSTANTS | context | {"odds": lambda: _odds(context["combat_form"], state.bands)}

    def act(self, posted: dict[str, str]) -> None:
        action = posted.get("do", "")
        if (serializer := ACTION_SERIALIZERS.get(action)) is None:
            raise DocumentError(Fault("", _("That is not a move. Reload the page.")))
        values = ActionForm(self.request.POST).read(serializer)
        # A move that names nothing but what the page showed is stale without that.
        seen = values.pop("revision", 0 if serializer is DinantRevisionSerializer else None)
        if action == "fight":
            # The page has a die for every roll that a combat might need.
            dice, rolls = values.pop("dice"), Combat.from_json(values).rolls
            values["dice"] = {roll: die for roll, die in dice.items() if roll in rolls}
        services.act(self.player, action, seen=seen, **values)

    def get_forms(self, state: BattleState) -> dict[str, Any]:
        """They show the battle's own combat and bands, or what was typed if it was refused."""
        posted = self.request.POST
        combat = asdict(state.fight.combat) if state.fight else {"side": self.player.side}
        forms = {
            "combat_form": ActionForm.showing({} if "new" in self.request.GET else combat),
            "bands_form": ActionForm.showing(asdict(state.bands) if state.bands else {}),
            "swap_combat_form": posted.get("do") == "fight",
        }
        if not self.faults:
            return forms
        names = {"fight": "combat_form", "bands": "bands_form"}
        if any(chit.face and str(chit.number) == posted.get("chit") for chit in state.chits):
            names["share"] = "share_form"
        name = names.get(posted.get("do", ""), "refused_form")
        return forms | {name: ActionForm(posted, self.faults)}


@require_safe
@with_player(services.LINKS)
def odds_panel(request: HttpRequest, player: Player[Battle]) -> HttpResponse:
    found = _odds(ActionForm(request.GET), player.game.state.bands)
    return render(request, "dinant/odds.html", {"odds": found})


def _odds(form: ActionForm, bands: Bands | None) -> dict[str, Any]:
    """The odds of each roll, or else what the form still lacks."""
    if not all(form.rows(f"{role}.units") for role in ROLE_NAMES):
        return {}
    try:
        combat = form.read(DinantCombatSerializer, names_optional=True)
    except DocumentError as error:
        return {"errors": list(ActionForm(form.typed, error.faults).errors)}
    return {"rolls": list(odds(Combat.from_json(combat), bands))}
