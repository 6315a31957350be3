"""POST /api/v1/import/"""

from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common.schema import error_responses
from ..engine.document import DocumentError, Fault, TooLargeError, limits, write_force
from ..engine.document.errors import quoted
from ..engine.evaluate import evaluate
from ..engine.fixes import verdict_json
from ..importers import import_force
from ..importers.battlescribe import limits as file_limits
from ..services import rates
from .shapes.importing import ImportedSerializer, ImportSerializer

FIELDS = ("file", "text", "scenario", "side", "points")
# curl calls every body a form, so a real one is known by its first field.
FORM_OPENINGS = tuple(f"{field}=".encode() for field in FIELDS)


class ImportTerms(serializers.Serializer[Any]):
    """Each overrules what the file says."""

    scenario = serializers.CharField(required=False)
    side = serializers.CharField(required=False)
    points = serializers.IntegerField(required=False, min_value=0, max_value=limits.POINTS)


class Import(APIView):
    """Takes a list in any format that Rivoli reads, and gives the force in it. Saves nothing."""

    authentication_classes = ()
    parser_classes = (MultiPartParser,)

    @extend_schema(
        tags=["Forces"],
        request=ImportSerializer,
        responses={200: ImportedSerializer, **error_responses(400, 413, 429)},
    )
    def post(self, request: Request) -> Response:
        raw, fields = _posted(request)
        terms = ImportTerms(data=_known({**request.query_params.dict(), **fields}))
        terms.is_valid(raise_exception=True)
        rulebook = current_rulebook()
        rates.spend(request, rates.IMPORTING)
        imported = import_force(rulebook, raw, **terms.validated_data)
        return Response(
            {
                "force": write_force(imported.force),
                "verdict": verdict_json(evaluate(rulebook, imported.force)),
                "report": imported.report.as_json(),
            }
        )


def _posted(request: Request) -> tuple[bytes, dict[str, str]]:
    """The list, and the form's other fields."""
    declared = request.META.get("CONTENT_LENGTH") or ""
    if declared.isdecimal() and int(declared) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise TooLargeError(file_limits.TOO_LARGE)
    # Django reads nothing of a body whose length was not declared.
    chunked = not declared and request.META.get("wsgi.input_terminated")
    if request.content_type.startswith("multipart/form-data"):
        if chunked:
            message = "A form needs a Content-Length. Give one, or send the list as the body."
            raise DocumentError(Fault("", message))
        files = [file for _, same_name in request.FILES.lists() for file in same_name]
        lists = [file.read(file_limits.BYTES + 1) for file in files]
        return _only_list(lists, {name: str(request.POST[name]) for name in request.POST})

    body = request.META["wsgi.input"].read(file_limits.BYTES + 1) if chunked else request.body
    if request.content_type.startswith("application/x-www-form") and body.startswith(FORM_OPENINGS):
        if len(body) > file_limits.BYTES:
            raise TooLargeError(file_limits.TOO_LARGE)
        return _only_list([], dict(parse_qsl(body.decode(errors="replace"))))
    return _only_list([body] if body else [], {})


def _only_list(lists: list[bytes], fields: dict[str, str]) -> tuple[bytes, dict[str, str]]:
    # A client may send a file's content with no file name, which makes it a plain field.
    texts = (fields.pop(name, "") for name in ("file", "text"))
    lists += [text.encode() for text in texts if text.strip()]
    if len(lists) != 1:
        message = (
            "Send one list: as a multipart `file`, as `text`, or as the body. "
            f"This request has {len(lists) or 'none'}."
        )
        raise DocumentError(Fault("file", message))
    return lists[0], fields


def _known(fields: dict[str, Any]) -> dict[str, str]:
    """A mistyped field is never ignored. An empty one is the same as none."""
    if unknown := [name for name in fields if name not in ImportTerms().fields]:
        message = "This route has no field {}. It takes `scenario`, `side` and `points`."
        raise DocumentError(*(Fault("", message.format(quoted(name))) for name in unknown[:10]))
    return {name: value for name, value in fields.items() if value.strip()}
