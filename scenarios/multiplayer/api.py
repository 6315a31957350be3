"""Base classes for a game's API: the host's routes, by a key, and the players', by a link."""

from typing import Any, Generic
from uuid import UUID

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotFound, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet, ViewSet

from armies.common.addresses import UUID_PATTERN
from armies.common.bodies import optional_json
from armies.common.decorators import NO_STORE
from armies.common.pagination import Pagination
from armies.common.schema import error_responses
from armies.common.serializers import StrictSerializer, validated
from armies.engine.translation import gettext as _
from armies.web.authentication import BearerKey, owner_of

from .links import Player, PlayerLinks, T

ACTION_ERRORS = error_responses(400, 401, 403, 409, 413)


class HostViewSet(GenericViewSet[Any], Generic[T]):
    """A subclass gives `links`, `create`, and a HostedSerializer of its model."""

    authentication_classes = (BearerKey,)
    pagination_class = Pagination
    lookup_field = "id"
    lookup_value_regex = UUID_PATTERN
    links: PlayerLinks[T]

    def get_queryset(self) -> Any:
        for_the_schema = getattr(self, "swagger_fake_view", False)
        return self.links.hosted_by(None if for_the_schema else owner_of(self.request))

    def get_object(self) -> T:
        game: T | None = self.get_queryset().filter(pk=self.kwargs["id"]).first()
        if game is None:
            raise NotFound(_("This key has set up nothing with that id."))
        return game

    def list(self, request: Request) -> Response:
        """Those that this key has set up, newest first."""
        page = self.paginate_queryset(self.get_queryset()) or []
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def retrieve(self, request: Request, id: UUID) -> Response:
        """One of them, with its links."""
        return self.reply(self.get_object())

    @extend_schema(responses={204: None, **error_responses(401, 404)})
    def destroy(self, request: Request, id: UUID) -> Response:
        """Deletes it for good."""
        self.links.delete(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    def reply(self, game: T, code: int = status.HTTP_200_OK) -> Response:
        return Response(self.get_serializer(game).data, code, headers=NO_STORE)


class LinkAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Player[Any]]:
        token = request.headers.get("Authorization", "").strip().rpartition(" ")[2]
        view: PlayerViewSet[Any] = (request.parser_context or {})["view"]
        if (player := view.links.find(token)) is None:
            raise AuthenticationFailed(_("Send `Authorization: Bearer` with a link's token."))
        return None, player

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class LinkScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = LinkAuthentication
    name = "link"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "The token in a game's link."}


class PlayerViewSet(ViewSet, Generic[T]):
    """A subclass gives `links` and `serialize`. Only a side's link may change anything."""

    authentication_classes = (LinkAuthentication,)
    links: PlayerLinks[T]
    player: Player[T]
    # Of the request's body. Each action names its own.
    serializer_class: type[serializers.Serializer[Any]] = StrictSerializer

    def serialize(self) -> serializers.Serializer[Any]:
        """The game, as this player may see it."""
        raise NotImplementedError

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        assert isinstance(request.auth, Player)
        self.player = request.auth
        if not self.player.side and request.method not in SAFE_METHODS:
            raise PermissionDenied(_("A spectator's link only reads. Use a side's link."))

    def reply(self) -> Response:
        return Response(self.serialize().data, headers=NO_STORE)

    def optional_body(self) -> Any:
        return validated(self.serializer_class, optional_json(self.request))
