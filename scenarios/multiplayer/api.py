"""API views for any seated game: the host's, by an owner's key, and the players', by a link."""

from typing import Any, Generic
from uuid import UUID

from django.urls import reverse
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotFound, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import GenericViewSet

from armies.common.addresses import UUID_PATTERN
from armies.common.bodies import posted_json
from armies.common.decorators import NO_STORE
from armies.common.pagination import Pagination
from armies.common.schema import error_responses
from armies.engine.document import limits
from armies.engine.document.fields import Fields
from armies.web.authentication import BearerKey, owner_of

from .links import SEATS, Seat, Seating, T


class SeatLinkSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="For `Authorization: Bearer`, on the players' routes.")
    url = serializers.URLField()


class SeatLinksSerializer(serializers.Serializer[Any]):
    german = SeatLinkSerializer()
    french = SeatLinkSerializer()
    spectator = SeatLinkSerializer()


class HostedSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    links = SeatLinksSerializer()


class HostViewSet(GenericViewSet[Any], Generic[T]):
    """A subclass gives `seating`, `serializer_class`, `describe` and `create`."""

    authentication_classes = (BearerKey,)
    pagination_class = Pagination
    lookup_field = "id"
    lookup_value_regex = UUID_PATTERN
    seating: Seating[T]

    def describe(self, game: T) -> dict[str, Any]:
        """What a reply holds beside `id` and `links`."""
        raise NotImplementedError

    def get_queryset(self) -> Any:
        games = self.seating.model._default_manager.order_by("-created")
        for_the_schema = getattr(self, "swagger_fake_view", False)
        return games.none() if for_the_schema else games.filter(owner=owner_of(self.request))

    def list(self, request: Request) -> Response:
        """Those that this key has set up, newest first."""
        page = self.paginate_queryset(self.get_queryset()) or []
        return self.get_paginated_response([self._json(game) for game in page])

    def retrieve(self, request: Request, id: UUID) -> Response:
        """One of them, with its links."""
        return self.reply(self._own(id))

    @extend_schema(responses={204: None, **error_responses(401, 404)})
    def destroy(self, request: Request, id: UUID) -> Response:
        """Deletes it for good."""
        self.seating.delete(self._own(id))
        return Response(status=status.HTTP_204_NO_CONTENT)

    def reply(self, game: T, code: int = status.HTTP_200_OK) -> Response:
        return Response(self._json(game), code, headers=NO_STORE)

    def _own(self, id: UUID) -> T:
        game: T | None = self.get_queryset().filter(pk=id).first()
        if game is None:
            raise NotFound("This key has set up nothing with that id.")
        return game

    def _json(self, game: T) -> dict[str, Any]:
        links = {seat: self._link(self.seating.token(game, seat)) for seat in SEATS}
        return {"id": str(game.pk), "links": links, **self.describe(game)}

    def _link(self, token: str) -> dict[str, str]:
        path = reverse(self.seating.page, args=[token])
        return {"token": token, "url": self.request.build_absolute_uri(path)}


def hosted_schema(tag: str, serializer: type[HostedSerializer]) -> dict[str, Any]:
    """For `extend_schema_view(**…)` on a subclass of Hosted."""
    return {
        "list": extend_schema(
            tags=[tag], responses={200: serializer(many=True), **error_responses(401, 404)}
        ),
        "retrieve": extend_schema(
            tags=[tag], responses={200: serializer, **error_responses(401, 404)}
        ),
        "destroy": extend_schema(tags=[tag]),
    }


class SeatLink(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Seat[Any]]:
        token = request.headers.get("Authorization", "").strip().rpartition(" ")[2]
        view: PlayerAPIView[Any] = (request.parser_context or {})["view"]
        if (seat := view.seating.find(token)) is None:
            raise AuthenticationFailed("Send `Authorization: Bearer` with a link's token.")
        return None, seat

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class SeatLinkScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = SeatLink
    name = "link"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "The token in a game's link."}


class PlayerAPIView(APIView, Generic[T]):
    """A subclass gives `seating`. Only a side's link may use a method that changes anything."""

    authentication_classes = (SeatLink,)
    seating: Seating[T]
    game: T
    side: str

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        seat: Any = request.auth
        self.game, self.side = seat.game, seat.side
        if not self.side and request.method not in SAFE_METHODS:
            raise PermissionDenied("A spectator's link only reads. Use a side's link.")

    def options_posted(self, read: Fields, *keys: str) -> dict[str, Any]:
        """For a body that may be left out."""
        meta = self.request.META
        sent = meta.get("CONTENT_LENGTH") not in (None, "", "0") or "HTTP_TRANSFER_ENCODING" in meta
        return read.object(posted_json(self.request), "", keys) if sent else {}

    def number_posted(self) -> int | None:
        """The entry that an undo or redo is meant for, if the body names one."""
        read = Fields()
        given = self.options_posted(read, "number").get("number")
        number = read.number(given, "number", limits.POINTS)
        read.finish()
        return number
