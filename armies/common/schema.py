"""What the OpenAPI schema says of every route: its body, its key and its errors."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
    extend_schema_serializer,
)
from rest_framework import serializers as s

from .serializers import SlugField

MEANINGS = {
    400: "The request can't be understood. Each error gives the path to its cause.",
    401: "The key is missing, or opens nothing.",
    403: "This link only reads.",
    404: "There is no such thing, or it is someone else's.",
    408: "The body stopped arriving.",
    409: "It can't be done as things now stand.",
    412: "It has changed since the `If-Match` tag was read.",
    413: "The request is too large.",
    422: "It is understood, but can't be done. The errors say why.",
    429: "Too many requests. `Retry-After` says how long to wait.",
    503: "The site is too busy, or can't reach its database. `Retry-After` says how long to wait.",
}
RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, "header", required=True, description="Seconds.", response=[429, 503]
)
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


def file_response(media_type: str) -> dict[Any, Any]:
    """Generators drop a reply whose type they don't know, so it is also offered as plain bytes."""
    file = OpenApiResponse(OpenApiTypes.BINARY, f"The file. It is labelled `{media_type}`.")
    return {(200, media_type, "application/octet-stream"): file}


class RouteSchema(AutoSchema):
    """The views read their own bodies and keys, so DRF's defaults would describe them wrongly."""

    def map_parsers(self) -> list[Any]:
        """The other parsers only let a JSON document come as an uploaded file."""
        return super().map_parsers()[:1]

    def get_auth(self) -> list[Any]:
        """An empty entry would mean that the key is optional."""
        return [scheme for scheme in super().get_auth() if scheme]

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation = super().get_operation(*args, **kwargs)
        # Only an action on something, such as an undo or a roll, can do without its body.
        is_action = self.method == "POST" and getattr(self.view, "action", "create") != "create"
        if operation and "requestBody" in operation and not is_action:
            operation["requestBody"]["required"] = True
        return operation

    def get_override_parameters(self) -> list[Any]:
        return [RETRY_AFTER]

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        """Adds the errors that come from no view."""
        responses = super()._get_response_bodies(direction)
        for status in (408, 503) if self.method in ("POST", "PUT", "PATCH") else (503,):
            error = OpenApiResponse(ErrorsSerializer, MEANINGS[status])
            responses[str(status)] = self._get_response_for_code(  # type: ignore[no-untyped-call]
                error, str(status), ["application/json"]
            )
        return dict(sorted(responses.items()))


class SlugFieldSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = SlugField
    match_subclasses = True

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        known = self.target.known
        return {"type": "string"} | ({} if callable(known) else {"enum": [*map(str, known)]})
