"""The one shape of every error."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema_serializer
from rest_framework import serializers as s

from .serializers import SlugField

MEANINGS = {
    400: "The request can't be understood. Each error gives the path to its cause.",
    401: "The key is missing, or opens nothing.",
    403: "This link only reads.",
    404: "There is no such thing, or it is someone else's.",
    409: "It can't be done as things now stand.",
    412: "It has changed since the `If-Match` tag was read.",
    413: "The request is too large.",
    422: "It is understood, but can't be done. The errors say why.",
    429: "Too many requests. `Retry-After` says how long to wait.",
}
EXAMPLE = {
    "errors": [
        {
            "path": "platoons[0].units[2].unit",
            "message": "Unknown unit `panter`: did you mean `panther`?",
        }
    ]
}


class FaultSerializer(s.Serializer[Any]):
    path = s.CharField(allow_blank=True, help_text="Empty where the fault is the whole request's.")
    message = s.CharField()


@extend_schema_serializer(examples=[OpenApiExample("An error", EXAMPLE)])
class ErrorsSerializer(s.Serializer[Any]):
    errors = FaultSerializer(many=True)  # type: ignore[assignment]


def error_responses(*statuses: int) -> dict[Any, Any]:
    """For `extend_schema(responses=…)`."""
    return {
        (status, "application/json"): OpenApiResponse(ErrorsSerializer, MEANINGS[status])
        for status in statuses
    }


class SlugFieldSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = SlugField
    match_subclasses = True

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        known = self.target.known
        return {"type": "string"} | ({} if callable(known) else {"enum": [*map(str, known)]})
