"""collection/: the miniatures that an owner has."""

from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_serializer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common.bodies import posted_json
from ..common.decorators import NO_STORE
from ..common.schema import error_responses
from ..engine.collection.document import COLLECTION, read_collection, write_collection
from ..models import SavedCollection
from ..services import collections
from ..web.authentication import BearerKey, owner_of
from ..web.serializers import ShapeSerializer
from .preconditions import ETAG, IF_MATCH, check_if_match, etag

EXAMPLE = {
    "figures": {"german": {"lmg": 2, "rifle": 24, "smg": 4}},
    "models": {"german-truck": 2, "panzer-35r": 1},
    "counts_as": {"panzer-35h": "panzer-35r"},
}


@extend_schema_serializer(examples=[OpenApiExample("A small collection", EXAMPLE)])
class CollectionSerializer(ShapeSerializer):
    shape = COLLECTION


@extend_schema(tags=["Collection"])
class CollectionView(APIView):
    authentication_classes = (BearerKey,)

    @extend_schema(
        operation_id="get_collection",
        parameters=[ETAG],
        responses={200: CollectionSerializer, **error_responses(401)},
    )
    def get(self, request: Request) -> Response:
        """The miniatures that the key's owner has. It is empty until one is saved."""
        return _reply(collections.saved_for(owner_of(request)))

    @extend_schema(
        operation_id="replace_collection",
        request=CollectionSerializer,
        parameters=[IF_MATCH, ETAG],
        responses={200: CollectionSerializer, **error_responses(400, 401, 412, 413)},
    )
    def put(self, request: Request) -> Response:
        """Replaces the whole collection. A key that is left out is empty."""
        owner = owner_of(request)
        had = collections.collection_of(owner)
        collection = read_collection(current_rulebook(), posted_json(request), keeping=had)
        with collections.locked(owner) as saved:
            check_if_match(request, saved)
            collections.save(saved, collection)
        return _reply(saved)


def _reply(saved: SavedCollection) -> Response:
    return Response(write_collection(saved.collection), headers={"ETag": etag(saved), **NO_STORE})
