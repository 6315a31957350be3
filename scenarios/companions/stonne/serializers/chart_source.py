"""What starts or corrects a campaign."""

from typing import Any

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework.exceptions import ValidationError

from armies.common.serializers import FlagField, StrictSerializer, TextField
from armies.engine.document import DocumentError, limits
from armies.engine.translation import gettext as _

from .. import sheet
from ..core.chart import Chart
from ..core.example import CAMPAIGN
from ..spellings import untranslated
from .chart import StonneChartSerializer
from .fields import MAX_NAME_LENGTH


@extend_schema_serializer(examples=[OpenApiExample("The made-up example", {"example": True})])
class StonneChartSourceSerializer(StrictSerializer):
    """Exactly one of `chart`, `csv` and `example`."""

    name = TextField(MAX_NAME_LENGTH, default="", label=gettext_lazy("Campaign name"))
    chart = StonneChartSerializer(required=False)
    csv = TextField(
        limits.BYTES, required=False, trim_whitespace=False, help_text="A chart's CSV file."
    )
    example = FlagField(required=False, help_text="A small chart of made-up figures.")

    def validate_csv(self, text: str) -> Chart | None:
        try:
            return sheet.read(text.encode()).chart(self.context.get("earlier")) if text else None
        except DocumentError as error:
            raise ValidationError([fault.message for fault in error.faults]) from None

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        charts = [attrs.get("chart"), attrs.get("csv"), attrs.get("example") and sheet.example()]
        if len(given := [chart for chart in charts if chart]) != 1:
            raise ValidationError(_("Send exactly one of `chart`, `csv` and `example`."))
        return {"name": untranslated(attrs["name"], CAMPAIGN), "chart": given[0]}


class StonneCorrectionSerializer(StonneChartSourceSerializer):
    """Exactly one of `chart`, `csv` and `example`."""

    version = TextField(
        default="", help_text="The `chart_version` that you corrected. If it has changed: 409."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return super().validate(attrs) | {"version": attrs["version"]}
