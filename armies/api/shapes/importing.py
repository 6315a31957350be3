"""An import's request and report."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from ...engine.document import limits
from ...engine.vocabulary import SIDES
from ...importers.report import Match, Origin
from ...web.force_schema import whole
from ...web.verdict_schema import JudgedForceSerializer, texts


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(s.FileField):
    pass


class ImportSerializer(s.Serializer[Any]):
    file = UploadField(help_text="Its format is told from its content.")
    scenario = s.CharField(required=False)
    side = s.ChoiceField(SIDES, required=False)
    points = whole(limits.POINTS, required=False)


class SuggestionSerializer(s.Serializer[Any]):
    slug = s.CharField()
    name = s.CharField()


class FromTheFile(s.Serializer[Any]):
    line = s.IntegerField(allow_null=True, help_text="Null where the format has no lines.")
    source = s.CharField(help_text="What the file says.")  # type: ignore[assignment]


class ImportedLineSerializer(FromTheFile):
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


class SkippedSerializer(FromTheFile):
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


class ImportedSerializer(JudgedForceSerializer):
    report = ImportReportSerializer()
