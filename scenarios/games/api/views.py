"""games/ for the key that set them up, and play/ for whoever holds a link."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from armies.catalogue import current_rulebook
from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from armies.common.serializers import validated
from armies.engine.document import read_force
from armies.roster.print_options import DEFAULT_PAPER, PAPERS, read_print_options
from armies.services import rates
from armies.web.authentication import owner_of
from armies.web.serializers import ForceSerializer

from ...models import Game
from ...multiplayer.api import HostViewSet, PlayerAPIView, hosted_schema
from .. import services
from ..pack import pack_download
from ..requests import (
    GameStyleSerializer,
    MarkSerializer,
    NewGameSerializer,
    UndoSerializer,
    read_mark,
)
from ..state import GameState
from .serializers import GameSerializer, HostedGameSerializer

TAG = "Games"
CHANGED = {200: GameSerializer, **error_responses(400, 401, 403, 409, 413)}


@extend_schema_view(**hosted_schema(TAG, HostedGameSerializer))
class GameViewSet(HostViewSet[Game]):
    links = services.LINKS
    serializer_class = HostedGameSerializer

    @extend_schema(
        tags=[TAG],
        request=NewGameSerializer,
        responses={201: HostedGameSerializer, **error_responses(400, 401, 413, 422, 429)},
    )
    def create(self, request: Request) -> Response:
        """Sets up a game, and gives its three links. Everything else is done under play/."""
        owner, rulebook = owner_of(request), current_rulebook()
        asked = validated(NewGameSerializer, posted_json(request), rulebook=rulebook)
        scenario = asked["scenario"]
        points = asked.get("points", services.default_points(rulebook, scenario))
        sides = rulebook.sides_of(scenario) if asked.get("generate") else ()
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=bool(sides))
        forces = {side: services.generate_force(rulebook, scenario, points, side) for side in sides}
        game = services.create(rulebook, owner, scenario, points, forces)
        return self.reply(game, status.HTTP_201_CREATED)


class GameAPIView(PlayerAPIView[Game]):
    links = services.LINKS

    def serialize(self) -> GameSerializer:
        return GameSerializer(GameState(self.player.game))


class GameDetailView(GameAPIView):
    @extend_schema(tags=[TAG], responses={200: GameSerializer, **error_responses(401)})
    def get(self, request: Request) -> Response:
        """The game as it stands: its checks, or its score."""
        return self.reply()


class GameForceView(GameAPIView):
    @extend_schema(tags=[TAG], request=ForceSerializer, responses=CHANGED)
    def put(self, request: Request) -> Response:
        """Attaches this side's force. `checks` says what is wrong with the pair."""
        services.attach(self.player, read_force(current_rulebook(), posted_json(request)))
        return self.reply()


class GameGenerateView(GameAPIView):
    @extend_schema(
        tags=[TAG], request=GameStyleSerializer, responses=CHANGED | error_responses(422, 429)
    )
    def post(self, request: Request) -> Response:
        """Generates and attaches this side's force."""
        game, style = self.player.game, self.optional_body(GameStyleSerializer)["style"]
        rates.spend(request, rates.GENERATING)
        force = services.generate_force(
            current_rulebook(), game.scenario, game.points, self.player.side, style
        )
        services.attach(self.player, force)
        return self.reply()


class GameStartView(GameAPIView):
    @extend_schema(tags=[TAG], request=None, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Freezes both forces and their prices, if every check passes."""
        services.start(self.player)
        return self.reply()


class GameMarkView(GameAPIView):
    @extend_schema(tags=[TAG], request=MarkSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Marks a turn, a unit's fate, an objective or the end. Either side may mark anything."""
        services.mark(self.player, **read_mark(self.player.game, posted_json(request)))
        return self.reply()


class GameUndoView(GameAPIView):
    @extend_schema(tags=[TAG], request=UndoSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last mark."""
        services.undo(self.player, **self.optional_body(UndoSerializer))
        return self.reply()


class GamePackView(GameAPIView):
    @extend_schema(
        tags=[TAG],
        parameters=[OpenApiParameter("paper", enum=list(PAPERS), default=DEFAULT_PAPER)],
        responses={
            (200, "application/pdf"): OpenApiTypes.BINARY,
            **error_responses(400, 401, 413, 429),
        },
    )
    def get(self, request: Request) -> HttpResponse:
        """The game pack: brief and map, order dice, rosters, rules and a score sheet."""
        layout = read_print_options(request.query_params.get("paper"), parts=())
        rates.spend(request, rates.PDFS)
        return pack_download(GameState(self.player.game), layout.paper)
