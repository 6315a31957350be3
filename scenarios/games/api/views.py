"""games/ for the key that set them up, and play/ for whoever holds a link."""

from uuid import UUID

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
from armies.services.completion import complete_afresh
from armies.web.authentication import owner_of
from armies.web.serializers import ForceSerializer

from ...models import Game
from ...multiplayer.api import ACTION_ERRORS, HostViewSet, PlayerViewSet
from ..core.agreement import Place
from ..generating import check_points, generate_pair
from ..mark_requests import GameRedoSerializer, MarkSerializer, UndoSerializer, read_mark
from ..new_forces import empty_force
from ..pack import PACK_PARTS, pack_download
from ..requests import (
    GameChangesSerializer,
    GameStyleSerializer,
    NewGameSerializer,
    PlaceSerializer,
    RestoreSerializer,
    check_players,
    read_agreement,
)
from ..services import attaching, marks, setup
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
        agreement, generate = read_agreement(rulebook, asked), bool(asked.get("generate"))
        check_players(asked, agreement.sides)
        # Without `generate`, release 1.0.0 took any points, as forces may waive what they lack.
        if generate or agreement.free_play:
            check_points(rulebook, agreement)
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=generate)
        forces = generate_pair(rulebook, agreement, "balanced") if generate else {}
        game = setup.create(rulebook, owner, agreement, forces, asked)
        return self.reply(game, status.HTTP_201_CREATED)

    @extend_schema(
        request=GameChangesSerializer,
        responses={200: HostedGameSerializer, **error_responses(400, 401, 404, 409, 413, 422)},
    )
    def partial_update(self, request: Request, id: UUID) -> Response:
        """Changes its title, date or players, or its points until it starts."""
        game = self.get_object()
        asked = validated(GameChangesSerializer, posted_json(request))
        check_players(asked, tuple(game.sides))
        setup.change(game, asked)
        return self.reply(game)


@extend_schema(tags=[TAG], responses={200: GameSerializer, **ACTION_ERRORS})
class GamePlayViewSet(PlayerViewSet[Game]):
    links = setup.LINKS

    def serialize(self) -> GameSerializer:
        return GameSerializer(GameState(self.player.game))

    @extend_schema(responses={200: GameSerializer, **error_responses(401)})
    def state(self, request: Request) -> Response:
        """The game as it stands: its checks, or its score."""
        return self.reply()

    @extend_schema(parameters=[PlaceSerializer])
    @action(["put"], detail=False, serializer_class=ForceSerializer)
    def force(self, request: Request) -> Response:
        """Attaches this side's force, or one team-mate's platoon. `checks` says what is wrong."""
        force = read_force(current_rulebook(), posted_json(request))
        asked = validated(PlaceSerializer, {"platoon": request.query_params.get("platoon")})
        attaching.attach(self.player, force, platoon=asked["platoon"])
        return self.reply()

    @extend_schema(responses={200: GameSerializer, **ACTION_ERRORS, **error_responses(422, 429)})
    @action(["post"], detail=False, serializer_class=GameStyleSerializer)
    def generate(self, request: Request) -> Response:
        """Generates and attaches this side's force, or one team-mate's platoon."""
        state, asked = GameState(self.player.game), self.optional_body()
        place = Place(self.player.side, asked["platoon"])
        attaching.check_can_attach(state, place, seen=None)
        rates.spend(request, rates.GENERATING)
        completed = complete_afresh(state.rulebook, empty_force(state, place), asked["style"])
        attaching.attach(self.player, completed.force, platoon=place.platoon)
        return self.reply()

    @action(["post"], detail=False, serializer_class=RestoreSerializer)
    def restore(self, request: Request) -> Response:
        """Brings back a force that this side has replaced."""
        attaching.restore(self.player, validated(RestoreSerializer, posted_json(request))["id"])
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
