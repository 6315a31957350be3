"""ETags on saved documents."""

from django.utils.http import parse_etags
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiParameter
from rest_framework import status
from rest_framework.exceptions import APIException
from rest_framework.request import Request

from ..models import Saved

IF_MATCH = OpenApiParameter(
    "If-Match", location="header", description="The ETag last read. If it is stale: 412."
)
ETAG = OpenApiParameter("ETag", location="header", response=[200, 201], required=True)


class PreconditionFailed(APIException):
    status_code = status.HTTP_412_PRECONDITION_FAILED
    default_detail = gettext_lazy(
        "It has changed since that ETag was read. GET it again, and redo your change."
    )


def etag(saved: Saved) -> str:
    return f'"{saved.revision}"'


def check_if_match(request: Request, saved: Saved) -> None:
    """Compression weakens an ETag on its way out, so the weak form counts too."""
    given = request.headers.get("If-Match", "").strip()
    tags = [tag.removeprefix("W/") for tag in parse_etags(given)] or [f'"{given}"']
    if given and "*" not in tags and etag(saved) not in tags:
        raise PreconditionFailed
