"""The OpenAPI schema, and the page that shows it."""

from functools import cache
from threading import Lock
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.views import APIView

from ..common.languages import ENGLISH

# drf-spectacular keeps its state in classes, so two threads can't work out a schema at once.
_generating = Lock()


@cache
@translation.override(ENGLISH)
def _generated() -> dict[str, Any]:
    """It follows from the code alone, and is slow to work out."""
    schema: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return schema


def _schema() -> dict[str, Any]:
    with _generating:
        return _generated()


class SchemaView(APIView):
    schema = None

    def get(self, request: Request) -> JsonResponse:
        return JsonResponse(_schema())


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html", {"paths": _schema()["paths"]})
