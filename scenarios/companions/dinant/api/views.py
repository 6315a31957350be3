"""dinant/battles/ for the key that set them up, and dinant/play/ for whoever holds a link."""

from collections.abc import Callable

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from armies.common.bodies import optional_json, posted_json
from armies.common.schema import error_responses
from armies.common.serializers import validated
from armies.services import rates
from armies.web.authentication import owner_of
from scenarios.multiplayer.api import ACTION_ERRORS, HostViewSet, PlayerViewSet

from .. import services
from ..core.combat import Combat
from ..core.results import Bands, odds
from ..models import Battle
from ..serializers import (
    ACTION_SERIALIZERS,
    DinantOddsQuestionSerializer,
    DinantRevisionSerializer,
    NewDinantSerializer,
)
from .serializers import DinantOddsSerializer, DinantSerializer, HostedDinantSerializer

TAG = "Dinant 1940"
DESCRIPTIONS = {
    "bands": "Enters the rulebook's bands. A combat that waits for them keeps its dice.",
    "fight": "Gives both sides' results. No chit is drawn until settle/.",
    "superiority": "Takes one category off a French result of the combat that is not settled.",
    "call-off": "Drops the combat that waits to be settled. Its dice stay in the log.",
    "settle": "Draws the combat's chits, face down.",
    "reveal": "Turns a chit over for everyone, and spends it. This can't be undone.",
    "share": "Shares a revealed chit among its stack, if the sharing is lawful.",
    "undo": "Takes back the last move, as far back as the last reveal.",
}


@extend_schema(tags=[TAG], responses={200: HostedDinantSerializer, **error_responses(401, 404)})
class BattleViewSet(HostViewSet[Battle]):
    links = services.LINKS
    serializer_class = HostedDinantSerializer

    @extend_schema(
        request=NewDinantSerializer,
        responses={201: HostedDinantSerializer, **error_responses(400, 401, 413, 429)},
    )
    def create(self, request: Request) -> Response:
        """Shuffles three full pools, and gives the battle's links. The rest is under play/."""
        owner = owner_of(request)
        name = validated(NewDinantSerializer, posted_json(request))["name"]
        rates.spend(request, rates.CREATING)
        return self.reply(services.create(owner, name), status.HTTP_201_CREATED)


class CombatOddsView(APIView):
    @extend_schema(
        tags=[TAG],
        request=DinantOddsQuestionSerializer,
        responses={200: DinantOddsSerializer, **error_responses(400, 413)},
    )
    def post(self, request: Request) -> Response:
        """The odds of each category, for each roll of a combat. It needs no battle."""
        asked = validated(DinantOddsQuestionSerializer, posted_json(request), names_optional=True)
        starts = asked.pop("bands")
        del asked["dice"], asked["revision"]
        rolls = odds(Combat.from_json(asked), starts and Bands(**starts))
        return Response(DinantOddsSerializer({"rolls": rolls}).data)


@extend_schema(tags=[TAG], responses={200: DinantSerializer, **ACTION_ERRORS})
class BattlePlayViewSet(PlayerViewSet[Battle]):
    links = services.LINKS

    def serialize(self) -> DinantSerializer:
        return DinantSerializer(self.player.game)

    @extend_schema(responses={200: DinantSerializer, **error_responses(401)})
    def state(self, request: Request) -> Response:
        """The battle as it stands. Every link sees the same."""
        return self.reply()


def action_view(action: str) -> Callable[..., HttpResponseBase]:
    @extend_schema(description=DESCRIPTIONS[action])
    class BattleActionViewSet(BattlePlayViewSet):
        serializer_class = ACTION_SERIALIZERS[action]

        def act(self, request: Request) -> Response:
            is_optional = self.serializer_class is DinantRevisionSerializer
            body = optional_json(request) if is_optional else posted_json(request)
            services.act(self.player, action, **validated(self.serializer_class, body))
            return self.reply()

    return BattleActionViewSet.as_view({"put" if action == "bands" else "post": "act"})
