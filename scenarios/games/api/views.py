"""games/ for the key that set them up, and play/ for whoever holds a link."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from armies.catalogue import current_rulebook
from armies.common.bodies import posted_json
from armies.common.schema import error_responses, file_response
from armies.common.serializers import validated
from armies.engine.document import read_force
from armies.roster.print_options import DEFAULT_PAPER, PAPERS
from armies.services import rates
from armies.web.authentication import owner_of
from armies.web.serializers import ForceSerializer

from ...models import Game
from ...multiplayer.api import ACTION_ERRORS, HostViewSet, PlayerViewSet
from ..mark_requests import GameRedoSerializer, MarkSerializer, UndoSerializer, read_mark
from ..pack import PACK_PARTS, pack_download
from ..requests import GameStyleSerializer, NewGameSerializer
from ..services import marks, setup
from ..state import GameState
from .serializers import GameSerializer, HostedGameSerializer

TAG = "Games"


@extend_schema(tags=[TAG], responses={200: HostedGameSerializer, **error_responses(401, 404)})
class GameViewSet(HostViewSet[Game]):
    links = setup.LINKS
    serializer_class = HostedGameSerializer

    @extend_schema(
        request=NewGameSerializer,
        responses={201: HostedGameSerializer, **error_responses(400, 401, 413, 422, 429)},
    )
    def create(self, request: Request) -> Response:
        """Sets up a game, and gives its three links. Everything else is done under play/."""
        owner, rulebook = owner_of(request), current_rulebook()
        asked = validated(NewGameSerializer, posted_json(request), rulebook=rulebook)
        scenario = asked["scenario"]
        points = asked.get("points", setup.default_points(rulebook, scenario))
        sides = rulebook.sides_of(scenario) if asked.get("generate") else ()
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=bool(sides))
        forces = {side: setup.generate_force(rulebook, scenario, points, side) for side in sides}
        game = setup.create(rulebook, owner, scenario, points, forces)
        return self.reply(game, status.HTTP_201_CREATED)


@extend_schema(tags=[TAG], responses={200: GameSerializer, **ACTION_ERRORS})
class GamePlayViewSet(PlayerViewSet[Game]):
    links = setup.LINKS

    def serialize(self) -> GameSerializer:
        return GameSerializer(GameState(self.player.game))

    @extend_schema(responses={200: GameSerializer, **error_responses(401)})
    def state(self, request: Request) -> Response:
        """The game as it stands: its checks, or its score."""
        return self.reply()

    @action(["put"], detail=False, serializer_class=ForceSerializer)
    def force(self, request: Request) -> Response:
        """Attaches this side's force. `checks` says what is wrong with the pair."""
        setup.attach(self.player, read_force(current_rulebook(), posted_json(request)))
        return self.reply()

    @extend_schema(responses={200: GameSerializer, **ACTION_ERRORS, **error_responses(422, 429)})
    @action(["post"], detail=False, serializer_class=GameStyleSerializer)
    def generate(self, request: Request) -> Response:
        """Generates and attaches this side's force."""
        game, style = self.player.game, self.optional_body()["style"]
        rates.spend(request, rates.GENERATING)
        force = setup.generate_force(
            current_rulebook(), game.scenario, game.points, self.player.side, style
        )
        setup.attach(self.player, force)
        return self.reply()

    @extend_schema(request=None)
    @action(["post"], detail=False)
    def start(self, request: Request) -> Response:
        """Freezes both forces and their prices, if every check passes."""
        setup.start(self.player)
        return self.reply()

    @action(["post"], detail=False, serializer_class=MarkSerializer)
    def marks(self, request: Request) -> Response:
        """Marks a turn, a unit's fate, an objective or the end. Either side may mark anything."""
        marks.mark(self.player, **read_mark(self.player.game, posted_json(request)))
        return self.reply()

    @action(["post"], detail=False, serializer_class=UndoSerializer)
    def undo(self, request: Request) -> Response:
        """Takes back the last mark."""
        marks.undo(self.player, **self.optional_body())
        return self.reply()

    @action(["post"], detail=False, serializer_class=GameRedoSerializer)
    def redo(self, request: Request) -> Response:
        """Makes the last undone mark again, unless something has been marked since."""
        marks.redo(self.player, **self.optional_body())
        return self.reply()

    @extend_schema(
        parameters=[
            OpenApiParameter("paper", enum=list(PAPERS), default=DEFAULT_PAPER),
            OpenApiParameter("parts", enum=list(PACK_PARTS), many=True),
        ],
        responses={**file_response("application/pdf"), **error_responses(400, 401, 413, 429)},
    )
    @action(detail=False)
    def pack(self, request: Request) -> HttpResponse:
        """The game pack: brief and map, order dice, rosters, rules and a score sheet."""
        return pack_download(request, self.player.game)
