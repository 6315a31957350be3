"""POST /api/v1/keys/"""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..common.decorators import NO_STORE
from ..common.schema import error_responses
from ..services import owners, rates


class KeySerializer(serializers.Serializer[Any]):
    key = serializers.CharField(help_text="For `Authorization: Bearer`. It is not shown again.")


class KeysView(APIView):
    @extend_schema(
        operation_id="create_key",
        tags=["Saved forces"],
        request=None,
        responses={201: KeySerializer, **error_responses(429)},
    )
    def post(self, request: Request) -> Response:
        """Makes a new owner, with no forces, and gives its key."""
        rates.spend(request, rates.CREATING)
        _, key = owners.create_owner()
        return Response({"key": key}, status.HTTP_201_CREATED, headers=NO_STORE)
