"""POST /api/v1/import/"""

from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common.bodies import check_declared_length, posted_bytes
from ..common.schema import error_responses
from ..common.serializers import texts, validated
from ..common.text import FileError
from ..engine.document import limits
from ..engine.document.errors import quoted
from ..engine.evaluate import evaluate
from ..engine.translation import gettext, gettext_lazy as _
from ..importers import import_force
from ..importers.battlescribe.limits import BYTES, TOO_LARGE
from ..importers.report import Match, Origin
from ..services import rates
from ..web.serializers import JudgedForceSerializer

# curl calls every body a form, so a real one is known by its first field.
FORM_OPENINGS = (b"file=", b"text=", b"scenario=", b"side=", b"points=")
NO_SUCH_FIELD = _("This route has no field {name}. It takes `scenario`, `side` and `points`.")


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(s.Field[bytes, list[bytes], bytes, Any]):
    """Takes every list that a request holds, of which there must be one."""

    def to_internal_value(self, data: list[bytes]) -> bytes:
        if len(data) == 1:
            return data[0]
        raise s.ValidationError(
            gettext(
                "Send one list: as a multipart `file`, as `text`, or as the body. "
                "This request has {number}.",
                number=len(data) or _("none"),
            )
        )


class ImportSerializer(s.Serializer[Any]):
    file = UploadField(help_text="Its format is told from its content.")
    scenario = s.CharField(required=False)
    side = s.CharField(required=False)
    points = s.IntegerField(required=False, min_value=0, max_value=limits.POINTS)

    def to_internal_value(self, data: dict[str, Any]) -> Any:
        """A mistyped field is never ignored. An empty one is the same as none."""
        if unknown := [quoted(name) for name in data if name not in self.fields]:
            raise s.ValidationError([str(NO_SUCH_FIELD.format(name=name)) for name in unknown[:10]])
        given = {name: value for name, value in data.items() if name == "file" or value.strip()}
        return super().to_internal_value(given)


class SuggestionSerializer(s.Serializer[Any]):
    slug = s.CharField()
    name = s.CharField()


class SourceSerializer(s.Serializer[Any]):
    line = s.IntegerField(allow_null=True, help_text="Null where the format has no lines.")
    source = s.CharField(help_text="What the file says.")  # type: ignore[assignment]
    fingerprint = s.CharField(help_text="Stays the same when other lines are edited. May be empty.")


class ImportedLineSerializer(SourceSerializer):
    key = s.IntegerField()
    platoon = s.IntegerField()
    ids = texts("The units that it became.")
    unit = s.CharField(help_text="Their slug, or `unlisted`.")
    name = s.CharField()
    match = s.ChoiceField([str(match) for match in Match])
    points = s.IntegerField(help_text="Our price for them all.")
    file_points = s.IntegerField(allow_null=True, help_text="The file's, where it differs.")
    remarks = texts("What was assumed, or not understood.")
    nearest = SuggestionSerializer(many=True)
    to_check = s.BooleanField(
        help_text="Its price differs, a word was dropped, or no price bears out a guess."
    )


class SkippedSerializer(SourceSerializer):
    reason = s.CharField()


class ImportedPlatoonSerializer(s.Serializer[Any]):
    key = s.IntegerField(help_text="Its index in the force.")
    selector = s.CharField()
    name = s.CharField()
    origin = s.ChoiceField([str(origin) for origin in Origin])
    remarks = texts()
    others = SuggestionSerializer(many=True)


class ImportReportSerializer(s.Serializer[Any]):
    format = s.CharField()
    lines = ImportedLineSerializer(many=True)
    platoons = ImportedPlatoonSerializer(many=True)
    skipped = SkippedSerializer(many=True)
    remarks = texts("What was assumed of the side, the scenario and the points.")
    file_points = s.IntegerField(allow_null=True, help_text="The file's total, where it differs.")
    to_check = s.BooleanField(help_text="Any line is to check, or the total differs.")


class ImportedSerializer(JudgedForceSerializer):
    report = ImportReportSerializer()


class ImportView(APIView):
    """Takes a list in any format that Rivoli reads, and gives the force in it. Saves nothing."""

    authentication_classes = ()
    parser_classes = (MultiPartParser,)

    @extend_schema(
        tags=["Forces"],
        request=ImportSerializer,
        responses={200: ImportedSerializer, **error_responses(400, 413, 429)},
    )
    def post(self, request: Request) -> Response:
        data = validated(ImportSerializer, request.query_params.dict() | _posted(request))
        rulebook = current_rulebook()
        rates.spend(request, rates.IMPORTING)
        imported = import_force(rulebook, data.pop("file"), **data)
        reply = {"verdict": evaluate(rulebook, imported.force), "report": imported.report}
        return Response(ImportedSerializer({"force": imported.force, **reply}).data)


def _posted(request: Request) -> dict[str, Any]:
    """The form's fields, with every list that was sent under `file`."""
    if request.content_type.startswith("multipart/form-data"):
        declared = check_declared_length(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE, TOO_LARGE)
        if not declared and request.META.get("wsgi.input_terminated"):
            message = _("A form needs a Content-Length. Give one, or send the list as the body.")
            raise FileError(message)
        lists = [file.read(BYTES + 1) for _name, files in request.FILES.lists() for file in files]
        fields: dict[str, Any] = request.POST.dict()
    else:
        body = posted_bytes(request, BYTES, TOO_LARGE)
        is_form = request.content_type.startswith("application/x-www-form")
        if not (is_form and body.startswith(FORM_OPENINGS)):
            return {"file": [body] if body else []}
        lists, fields = [], dict(parse_qsl(body.decode(errors="replace")))
    # A client may send a file's content with no file name, which makes it a plain field.
    pasted = [fields.pop(name, "") for name in ("file", "text")]
    return fields | {"file": lists + [text.encode() for text in pasted if text.strip()]}
