"""play/: one game, for whoever holds one of its links."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import extend_schema
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from armies.api.bodies import posted_json
from armies.api.keys import NO_STORE
from armies.api.shapes.errors import errors
from armies.api.shapes.force import ForceSerializer
from armies.catalogue import current_rulebook
from armies.engine.document import limits, read_force
from armies.engine.document.fields import Fields
from armies.engine.taste import STYLES

from ..models import Game
from ..services import games
from ..table import Table
from .game_shapes import GameSerializer, GameStyleSerializer, MarkSerializer, UndoSerializer

CHANGED = {200: GameSerializer, **errors(400, 401, 403, 409, 413)}


class GameLink(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, tuple[Game, str]]:
        found = games.find(request.headers.get("Authorization", "").strip().rpartition(" ")[2])
        if found is None:
            raise AuthenticationFailed("Send `Authorization: Bearer` with a game link's token.")
        return None, found

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class GameLinkScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = GameLink
    name = "gameLink"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "The token in a game's link."}


class Seated(APIView):
    authentication_classes = (GameLink,)
    game: Game
    side: str

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        seat: Any = request.auth
        self.game, self.side = seat
        if self.side == games.SPECTATOR and request.method not in SAFE_METHODS:
            raise PermissionDenied("A spectator's link only reads. Use a side's link.")

    def reply(self) -> Response:
        return Response(GameSerializer(Table(self.game)).data, headers=NO_STORE)

    def options_posted(self, read: Fields, *keys: str) -> dict[str, Any]:
        """The body may be left out."""
        sent = self.request.META.get("CONTENT_LENGTH") not in (None, "", "0")
        return read.object(posted_json(self.request), "", keys) if sent else {}


class Play(Seated):
    @extend_schema(tags=["Games"], responses={200: GameSerializer, **errors(401)})
    def get(self, request: Request) -> Response:
        """The game as it stands: its checks, or its score."""
        return self.reply()


class PlayForce(Seated):
    @extend_schema(tags=["Games"], request=ForceSerializer, responses=CHANGED)
    def put(self, request: Request) -> Response:
        """Attaches this side's force. `checks` says what is wrong with the pair."""
        games.attach(self.game, self.side, read_force(current_rulebook(), posted_json(request)))
        return self.reply()


class PlayGenerate(Seated):
    @extend_schema(
        tags=["Games"], request=GameStyleSerializer, responses=CHANGED | errors(422, 429)
    )
    def post(self, request: Request) -> Response:
        """Generates and attaches this side's force."""
        read, game = Fields(), self.game
        style = read.slug(self.options_posted(read, "style").get("style"), "style", "style", STYLES)
        read.finish()
        force = games.generated(
            current_rulebook(), game.scenario, game.points, self.side, style or STYLES[0]
        )
        games.attach(game, self.side, force)
        return self.reply()


class PlayStart(Seated):
    @extend_schema(tags=["Games"], request=None, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Freezes both forces and their prices, if every check passes."""
        games.start(self.game)
        return self.reply()


class PlayMarks(Seated):
    @extend_schema(tags=["Games"], request=MarkSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Marks a turn, a unit's fate, an objective or the end. Either side may mark anything."""
        games.mark(self.game, self.side, posted_json(request))
        return self.reply()


class PlayUndo(Seated):
    @extend_schema(tags=["Games"], request=UndoSerializer, responses=CHANGED)
    def post(self, request: Request) -> Response:
        """Takes back the last mark."""
        read = Fields()
        given = self.options_posted(read, "number").get("number")
        number = read.number(given, "number", limits.POINTS)
        read.finish()
        games.undo(self.game, number)
        return self.reply()
