"""dinant/battles/ for the key that set them up, and dinant/play/ for whoever holds a link."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from armies.common.bodies import posted_json
from armies.common.decorators import NO_STORE
from armies.common.schema import error_responses
from armies.engine.document.fields import Fields
from armies.services import rates
from armies.web.authentication import owner_of
from scenarios.multiplayer.api import HostViewSet, PlayerAPIView, hosted_schema

from .. import services
from ..core.moves import LARGEST_NUMBER
from ..core.reading import read_bands
from ..core.table import Table
from ..models import Battle
from . import shapes

TAG = "Dinant 1940"
MOVED = {200: shapes.DinantSerializer, **error_responses(400, 401, 403, 409, 413)}


@extend_schema_view(**hosted_schema(TAG, shapes.HostedDinantSerializer))
class Battles(HostViewSet[Battle]):
    seating = services.SEATING
    serializer_class = shapes.HostedDinantSerializer

    def describe(self, game: Battle) -> dict[str, Any]:
        return {"battle": shapes.DinantSerializer(game).data}

    @extend_schema(
        tags=[TAG],
        request=shapes.NewDinantSerializer,
        responses={201: shapes.HostedDinantSerializer, **error_responses(400, 401, 413, 429)},
    )
    def create(self, request: Request) -> Response:
        """Shuffles three full pools, and gives the battle's links. The rest is under play/."""
        owner, read = owner_of(request), Fields()
        name = read.text(read.object(posted_json(request), "", ["name"]).get("name"), "name")
        read.finish()
        rates.spend(request, rates.CREATING)
        return self.reply(services.create(owner, name.strip()), status.HTTP_201_CREATED)


class Odds(APIView):
    @extend_schema(
        tags=[TAG],
        request=shapes.DinantOddsQuestionSerializer,
        responses={200: shapes.DinantOddsSerializer, **error_responses(400, 413)},
    )
    def post(self, request: Request) -> Response:
        """The odds of each category, for each roll of a combat. It needs no battle."""
        data, bands = posted_json(request), None
        if isinstance(data, dict) and (given := data.pop("bands", None)) is not None:
            bands = read_bands(given, "bands")
        return Response(shapes.DinantOddsSerializer({"rolls": Table(bands).odds(data)}).data)


class AtTheMap(PlayerAPIView[Battle]):
    seating = services.SEATING

    def reply(self) -> Response:
        return Response(shapes.DinantSerializer(self.game).data, headers=NO_STORE)

    def revision(self) -> int | None:
        read = Fields()
        given = self.options_posted(read, "revision").get("revision")
        revision = read.number(given, "revision", LARGEST_NUMBER)
        read.finish()
        return revision


class Play(AtTheMap):
    @extend_schema(tags=[TAG], responses={200: shapes.DinantSerializer, **error_responses(401)})
    def get(self, request: Request) -> Response:
        """The battle as it stands. Every link sees the same."""
        return self.reply()


class Bands(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantBandsSerializer, responses=MOVED)
    def put(self, request: Request) -> Response:
        """Enters the rulebook's bands. A combat that waits for them keeps its dice."""
        services.set_bands(self.game, self.side, posted_json(request))
        return self.reply()


class Fight(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.NewDinantFightSerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Gives both sides' results. No chit is drawn until settle/."""
        services.fight(self.game, self.side, posted_json(request))
        return self.reply()


class Superiority(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantSuperioritySerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Takes one category off a result of the combat that waits to be settled."""
        services.play_superiority(self.game, self.side, posted_json(request))
        return self.reply()


class Settle(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantRevisionSerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Draws the combat's chits, face down."""
        services.settle(self.game, self.side, self.revision())
        return self.reply()


class CallOff(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantRevisionSerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Drops the combat that waits to be settled. Its dice stay in the log."""
        services.call_off(self.game, self.side, self.revision())
        return self.reply()


class Reveal(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantRevealSerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Turns a chit over for everyone, and spends it. This can't be undone."""
        services.reveal(self.game, self.side, posted_json(request))
        return self.reply()


class Share(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantSharingSerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Shares a revealed chit among its stack, if the sharing is lawful."""
        services.share(self.game, self.side, posted_json(request))
        return self.reply()


class Undo(AtTheMap):
    @extend_schema(tags=[TAG], request=shapes.DinantRevisionSerializer, responses=MOVED)
    def post(self, request: Request) -> Response:
        """Takes back the last move, as far back as the last reveal."""
        services.undo(self.game, self.side, self.revision())
        return self.reply()
