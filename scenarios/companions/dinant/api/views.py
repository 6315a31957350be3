"""dinant/battles/ for the key that set them up, and dinant/play/ for whoever holds a link."""

from collections.abc import Callable

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from armies.common.serializers import validated
from armies.services import rates
from armies.web.authentication import owner_of
from scenarios.multiplayer.api import HostViewSet, PlayerAPIView, hosted_schema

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
    "superiority": "Takes one category off a result of the combat that waits to be settled.",
    "call-off": "Drops the combat that waits to be settled. Its dice stay in the log.",
    "settle": "Draws the combat's chits, face down.",
    "reveal": "Turns a chit over for everyone, and spends it. This can't be undone.",
    "share": "Shares a revealed chit among its stack, if the sharing is lawful.",
    "undo": "Takes back the last move, as far back as the last reveal.",
}


@extend_schema_view(**hosted_schema(TAG, HostedDinantSerializer))
class BattleViewSet(HostViewSet[Battle]):
    links = services.LINKS
    serializer_class = HostedDinantSerializer

    @extend_schema(
        tags=[TAG],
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
        starts, _dice = asked.pop("bands"), asked.pop("dice")
        rolls = odds(Combat.from_json(asked), starts and Bands(**starts))
        return Response(DinantOddsSerializer({"rolls": rolls}).data)


class BattleAPIView(PlayerAPIView[Battle]):
    links = services.LINKS

    def serialize(self) -> DinantSerializer:
        return DinantSerializer(self.player.game)


class BattleStateView(BattleAPIView):
    @extend_schema(tags=[TAG], responses={200: DinantSerializer, **error_responses(401)})
    def get(self, request: Request) -> Response:
        """The battle as it stands. Every link sees the same."""
        return self.reply()


def action_view(action: str) -> Callable[..., HttpResponseBase]:
    serializer = ACTION_SERIALIZERS[action]
    responses = {200: DinantSerializer, **error_responses(400, 401, 403, 409, 413)}

    @extend_schema(
        tags=[TAG], description=DESCRIPTIONS[action], request=serializer, responses=responses
    )
    class BattleActionView(BattleAPIView):
        http_method_names = ["put" if action == "bands" else "post", "options"]

        def post(self, request: Request) -> Response:
            if serializer is DinantRevisionSerializer:
                values = self.optional_body(serializer)
            else:
                values = validated(serializer, posted_json(request))
            services.act(self.player, action, **values)
            return self.reply()

        put = post

    return BattleActionView.as_view()
