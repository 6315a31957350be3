"""play/: one game, for whoever holds one of its links."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from armies.api.bodies import posted_json
from armies.api.keys import NO_STORE
from armies.api.shapes.errors import errors
from armies.api.shapes.force import ForceSerializer
from armies.catalogue import current_rulebook
from armies.engine.document import read_force
from armies.engine.document.fields import Fields
from armies.engine.taste import STYLES
from armies.services import rates

from ..models import Game
from ..seating.api import Seated
from ..services import games
from ..table import Table
from .game_shapes import GameSerializer, GameStyleSerializer, MarkSerializer, UndoSerializer

CHANGED = {200: GameSerializer, **errors(400, 401, 403, 409, 413)}


class AtTheTable(Seated[Game]):
    seating = games.SEATING

    def reply(self) -> Response:
        return Response(GameSerializer(Table(self.game)).data, headers=NO_STORE)


class Play(AtTheTable):
    @extend_schema(tags=["Games"], responses={200: GameSerializer, **errors(401)})
    def get(self, request: Request) -> Response:
        """The game as it stands: its checks, or its score."""
        return self.reply()


class PlayForce(AtTheTable):
    @extend_schema(tags=["Games"], request=ForceSerializer, responses=CHANGED)
    def put(self, request: Request) -> Response:
        """Attaches this side's force. `checks` says what is wrong with the pair."""
        games.attach(self.game, self.side, read_force(current_rulebook(), posted_json(request)))
        return self.reply()


class PlayGenerate(AtTheTable):
    @extend_schema(
        tags=["Games"], request=GameStyleSerializer, responses=CHANGED | errors(422, 429)
    )
    def post(self, request: Request) -> Response:
        """Generates and attaches this side's force."""
        read, game = Fields(), self.game
        style = read.slug(self.options_posted(read, "style").get("style"), "style", "style", STYLES)
        read.finish()
        rates.spend(request, rates.GENERATING)
        force = games.generated(
            current_rulebook(), game.scenario, game.points, self.side, style or STYLES[0]
        )
        games.attach(game, self.side, force)
        return self.reply()


class PlayStart(AtTheTable):
    @extend_schema(tags=["Games"], request=None, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Freezes both forces and their prices, if every check passes."""
        games.start(self.game)
        return self.reply()


class PlayMarks(AtTheTable):
    @extend_schema(tags=["Games"], request=MarkSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Marks a turn, a unit's fate, an objective or the end. Either side may mark anything."""
        games.mark(self.game, self.side, posted_json(request))
        return self.reply()


class PlayUndo(AtTheTable):
    @extend_schema(tags=["Games"], request=UndoSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last mark."""
        games.undo(self.game, self.number_posted())
        return self.reply()
