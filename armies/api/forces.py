"""forces/: an owner's saved forces."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from ..catalogue import current_rulebook
from ..common.addresses import UUID_PATTERN
from ..common.bodies import posted_json
from ..common.decorators import NO_STORE
from ..common.pagination import Pagination
from ..common.schema import error_responses
from ..common.serializers import texts
from ..engine.changes import changes_since
from ..engine.document import read_force
from ..engine.evaluate import evaluate
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _
from ..models import SavedForce
from ..services import forces, links, rates
from ..services.finding import find_forces
from ..web.authentication import BearerKey, owner_of
from ..web.serializers import ForceSerializer, VerdictSerializer
from .preconditions import ETAG, IF_MATCH, check_if_match, etag


class SavedForceSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    force = ForceSerializer()
    verdict = VerdictSerializer()
    changes = texts("What the catalogue has changed in its price or legality since it was saved.")
    share_url = serializers.URLField(allow_null=True, help_text="Read-only. Null if not shared.")
    updated = serializers.DateTimeField()


@extend_schema(tags=["Saved forces"])
class ForceViewSet(GenericViewSet[SavedForce]):
    authentication_classes = (BearerKey,)
    pagination_class = Pagination
    queryset = SavedForce.objects.none()
    serializer_class = SavedForceSerializer
    lookup_field = "id"
    lookup_value_regex = UUID_PATTERN

    @extend_schema(
        parameters=[
            OpenApiParameter("search", description="In names, scenarios, selectors and units.")
        ],
        responses={200: SavedForceSerializer(many=True), **error_responses(401, 404)},
    )
    def list(self, request: Request) -> Response:
        """The key's forces, the last changed first."""
        rulebook, search = current_rulebook(), request.query_params.get("search", "")
        found: Any = find_forces(rulebook, owner_of(request), search)
        page = self.paginate_queryset(found) or []
        return self.get_paginated_response(self._json(rulebook, page))

    @extend_schema(
        request=ForceSerializer,
        parameters=[ETAG],
        responses={201: SavedForceSerializer, **error_responses(400, 401, 413, 429)},
    )
    def create(self, request: Request) -> Response:
        """Saves a force, legal or not, and makes its read-only link."""
        owner, force = owner_of(request), self._posted_force()
        rates.spend(request, rates.CREATING)
        with transaction.atomic():
            saved = forces.create(owner, force)
            links.make(saved.pk, links.READ)
        response = self._reply(saved, status.HTTP_201_CREATED)
        response["Location"] = reverse("api:force-detail", args=[saved.pk])
        return response

    @extend_schema(
        parameters=[ETAG], responses={200: SavedForceSerializer, **error_responses(401, 404)}
    )
    def retrieve(self, request: Request, id: UUID) -> Response:
        """A force, with its verdict by today's catalogue."""
        return self._reply(self._own(id))

    @extend_schema(
        request=ForceSerializer,
        parameters=[IF_MATCH, ETAG],
        responses={200: SavedForceSerializer, **error_responses(400, 401, 404, 412, 413)},
    )
    def update(self, request: Request, id: UUID) -> Response:
        """Replaces a force. In the builder, that is one change to undo."""
        had = self._own(id).force
        force = self._posted_force(had)
        with transaction.atomic():
            saved = self._own(id, lock=True)
            check_if_match(request, saved)
            forces.save(saved, force, forces.REPLACED)
        return self._reply(saved)

    @extend_schema(parameters=[IF_MATCH], responses={204: None, **error_responses(401, 404, 412)})
    def destroy(self, request: Request, id: UUID) -> Response:
        """Deletes a force. “My forces” on the site can restore it."""
        with transaction.atomic():
            saved = self._own(id, lock=True)
            check_if_match(request, saved)
            forces.delete(saved)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={200: SavedForceSerializer, **error_responses(401, 404)})
    @action(methods=["post"], detail=True)
    def share(self, request: Request, id: UUID) -> Response:
        """Makes the force's read-only link, if it has none."""
        saved = self._own(id)
        links.make(saved.pk, links.READ)
        return self._reply(saved)

    @extend_schema(responses={204: None, **error_responses(401, 404)})
    @share.mapping.delete
    def revoke(self, request: Request, id: UUID) -> Response:
        """Revokes the force's read-only link."""
        links.revoke(self._own(id).pk, links.READ)
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _own(self, id: UUID, lock: bool = False) -> SavedForce:
        owned = SavedForce.objects.filter(owner=owner_of(self.request), pk=id, deleted=None)
        if (saved := (owned.select_for_update() if lock else owned).first()) is None:
            raise NotFound(_("This key has no force with that id."))
        return saved

    def _posted_force(self, had: Force | None = None) -> Force:
        return read_force(current_rulebook(), posted_json(self.request), keeping=had)

    def _reply(self, saved: SavedForce, code: int = status.HTTP_200_OK) -> Response:
        headers = {"ETag": etag(saved), **NO_STORE}
        return Response(self._json(current_rulebook(), [saved])[0], code, headers=headers)

    def _json(self, rulebook: Rulebook, page: Iterable[SavedForce]) -> Any:
        return SavedForceSerializer([self._values(rulebook, s) for s in page], many=True).data

    def _values(self, rulebook: Rulebook, saved: SavedForce) -> dict[str, Any]:
        force, token = saved.force, links.find(saved.pk, links.READ)
        verdict = evaluate(rulebook, force)
        return {
            "id": saved.pk,
            "force": force,
            "verdict": verdict,
            "changes": changes_since(saved.seen, verdict),
            "share_url": token and self.request.build_absolute_uri(reverse("shared", args=[token])),
            "updated": saved.updated,
        }
