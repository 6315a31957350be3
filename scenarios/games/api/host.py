"""games/: the games that a key has set up."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from armies.catalogue import current_rulebook
from armies.common.bodies import posted_json
from armies.common.schema import error_responses
from armies.engine.document import limits
from armies.engine.document.fields import Fields
from armies.engine.vocabulary import SIDES
from armies.services import rates
from armies.web.authentication import owner_of

from ...models import Game
from ...multiplayer.api import HostViewSet, hosted_schema
from .. import services
from ..state import GameState
from .serializers import GameSerializer, HostedGameSerializer, NewGameSerializer


@extend_schema_view(**hosted_schema("Games", HostedGameSerializer))
class Games(HostViewSet[Game]):
    seating = services.SEATING
    serializer_class = HostedGameSerializer

    def describe(self, game: Game) -> dict[str, Any]:
        return {"game": GameSerializer(GameState(game)).data}

    @extend_schema(
        tags=["Games"],
        request=NewGameSerializer,
        responses={201: HostedGameSerializer, **error_responses(400, 401, 413, 422, 429)},
    )
    def create(self, request: Request) -> Response:
        """Sets up a game, and gives its three links. Everything else is done under play/."""
        owner, rulebook, read = owner_of(request), current_rulebook(), Fields()
        asked = read.object(posted_json(request), "", NewGameSerializer().fields, ["scenario"])
        scenario = (
            read.slug(asked.get("scenario"), "scenario", "scenario", rulebook.scenarios) or ""
        )
        points = read.number(asked.get("points"), "points", limits.POINTS)
        sides = SIDES if read.flag(asked.get("generate"), "generate") else ()
        read.finish()
        points = services.usual_points(rulebook, scenario) if points is None else points
        rates.spend(request, rates.CREATING)
        rates.spend(request, rates.GENERATING, when=bool(sides))
        forces = {side: services.generated(rulebook, scenario, points, side) for side in sides}
        game = services.create(owner, scenario, points, forces)
        return self.reply(game, status.HTTP_201_CREATED)
