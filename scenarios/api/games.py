"""games/: the games that a key has set up."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from armies.api.bodies import posted_json
from armies.api.forces import UUID_PATTERN
from armies.api.keys import NO_STORE, BearerKey, owner_of
from armies.api.paging import Pages
from armies.api.shapes.errors import errors
from armies.catalogue import current_rulebook
from armies.engine.document import limits
from armies.engine.document.fields import Fields
from armies.engine.vocabulary import SIDES

from ..models import Game
from ..services import games
from ..table import Table
from .game_shapes import GameSerializer, HostedGameSerializer, NewGameSerializer


@extend_schema(tags=["Games"])
class Games(GenericViewSet[Game]):
    authentication_classes = (BearerKey,)
    pagination_class = Pages
    queryset = Game.objects.none()
    serializer_class = HostedGameSerializer
    lookup_field = "id"
    lookup_value_regex = UUID_PATTERN

    @extend_schema(responses={200: HostedGameSerializer(many=True), **errors(401, 404)})
    def list(self, request: Request) -> Response:
        """The key's games, newest first."""
        hosted = Game.objects.filter(owner=owner_of(request)).order_by("-created")
        page = self.paginate_queryset(hosted) or []
        return self.get_paginated_response([self._json(game) for game in page])

    @extend_schema(
        request=NewGameSerializer,
        responses={201: HostedGameSerializer, **errors(400, 401, 413, 422, 429)},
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
        points = games.usual_points(rulebook, scenario) if points is None else points
        forces = {side: games.generated(rulebook, scenario, points, side) for side in sides}
        game = games.create(owner, scenario, points, forces)
        return Response(self._json(game), status.HTTP_201_CREATED, headers=NO_STORE)

    @extend_schema(responses={200: HostedGameSerializer, **errors(401, 404)})
    def retrieve(self, request: Request, id: UUID) -> Response:
        """A game, with its links."""
        return Response(self._json(self._own(id)), headers=NO_STORE)

    @extend_schema(responses={204: None, **errors(401, 404)})
    def destroy(self, request: Request, id: UUID) -> Response:
        """Deletes a game for good."""
        games.delete(self._own(id))
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _own(self, id: UUID) -> Game:
        if (game := Game.objects.filter(owner=owner_of(self.request), pk=id).first()) is None:
            raise NotFound("This key has no game with that id.")
        return game

    def _json(self, game: Game) -> dict[str, Any]:
        links = {
            seat: {
                "token": token,
                "url": self.request.build_absolute_uri(reverse("play", args=[token])),
            }
            for seat, token in games.tokens_of(game).items()
        }
        return {"id": str(game.pk), "links": links, "game": GameSerializer(Table(game)).data}
