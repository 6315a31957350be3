"""play/: one game, for whoever holds one of its links."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from armies.catalogue import current_rulebook
from armies.common.bodies import posted_json
from armies.common.decorators import NO_STORE
from armies.common.schema import error_responses
from armies.engine.document import read_force
from armies.engine.document.fields import Fields
from armies.engine.generator.weights import STYLES
from armies.services import rates
from armies.web.force_schema import ForceSerializer

from ...models import Game
from ...multiplayer.api import PlayerAPIView
from .. import services
from ..state import GameState
from .serializers import GameSerializer, GameStyleSerializer, MarkSerializer, UndoSerializer

CHANGED = {200: GameSerializer, **error_responses(400, 401, 403, 409, 413)}


class AtTheTable(PlayerAPIView[Game]):
    seating = services.SEATING

    def reply(self) -> Response:
        return Response(GameSerializer(GameState(self.game)).data, headers=NO_STORE)


class Play(AtTheTable):
    @extend_schema(tags=["Games"], responses={200: GameSerializer, **error_responses(401)})
    def get(self, request: Request) -> Response:
        """The game as it stands: its checks, or its score."""
        return self.reply()


class PlayForce(AtTheTable):
    @extend_schema(tags=["Games"], request=ForceSerializer, responses=CHANGED)
    def put(self, request: Request) -> Response:
        """Attaches this side's force. `checks` says what is wrong with the pair."""
        services.attach(self.game, self.side, read_force(current_rulebook(), posted_json(request)))
        return self.reply()


class PlayGenerate(AtTheTable):
    @extend_schema(
        tags=["Games"], request=GameStyleSerializer, responses=CHANGED | error_responses(422, 429)
    )
    def post(self, request: Request) -> Response:
        """Generates and attaches this side's force."""
        read, game = Fields(), self.game
        style = read.slug(self.options_posted(read, "style").get("style"), "style", "style", STYLES)
        read.finish()
        rates.spend(request, rates.GENERATING)
        force = services.generated(
            current_rulebook(), game.scenario, game.points, self.side, style or STYLES[0]
        )
        services.attach(game, self.side, force)
        return self.reply()


class PlayStart(AtTheTable):
    @extend_schema(tags=["Games"], request=None, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Freezes both forces and their prices, if every check passes."""
        services.start(self.game)
        return self.reply()


class PlayMarks(AtTheTable):
    @extend_schema(tags=["Games"], request=MarkSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Marks a turn, a unit's fate, an objective or the end. Either side may mark anything."""
        services.mark(self.game, self.side, posted_json(request))
        return self.reply()


class PlayUndo(AtTheTable):
    @extend_schema(tags=["Games"], request=UndoSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last mark."""
        services.undo(self.game, self.number_posted())
        return self.reply()
