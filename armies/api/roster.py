"""POST /api/v1/roster/pdf/, roster/html/, roster/text/ and roster/csv/"""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common import heavy
from ..common.bodies import posted_json
from ..common.schema import RouteSchema, error_responses, file_response
from ..engine.document import read_force
from ..engine.evaluate import evaluate
from ..roster.formats import FORMATS, attachment
from ..roster.print_options import PAPERS, PARTS, read_print_options
from ..services import rates
from ..web.serializers import ForceSerializer

# The JSON document is what the caller sent.
ROSTER_FORMATS = tuple(name for name in FORMATS if name != "json")
# A posted document has no link for a QR code.
POSTED_PARTS = [part for part in PARTS if part != "qr"]


class RosterSchema(RouteSchema):
    """One view serves the four routes, each in its own media type."""

    def get_response_serializers(self) -> Any:
        assert isinstance(self.view, RosterView)
        form = FORMATS[self.view.format_name]
        text = {(200, form.media_type): OpenApiTypes.STR}
        reply = file_response(form.media_type) if form.binary else text
        return {**reply, **error_responses(400, 413, 429)}


class RosterView(APIView):
    """Takes a force document and gives its roster, legal or not. Saves nothing."""

    authentication_classes = ()
    format_name = "pdf"
    schema = RosterSchema()

    @extend_schema(
        tags=["Forces"],
        request=ForceSerializer,
        parameters=[
            OpenApiParameter("paper", enum=list(PAPERS), description="For the PDF."),
            OpenApiParameter("parts", enum=POSTED_PARTS, many=True, description="For the PDF."),
        ],
    )
    def post(self, request: Request) -> HttpResponse:
        # Not LARGE_DOCUMENTS, where judging it would delay edits of large forces.
        document, asked = posted_json(request, heavy.LARGE_JOBS), request.query_params
        layout = read_print_options(asked.get("paper"), asked.getlist("parts"))
        rulebook = current_rulebook()
        verdict = evaluate(rulebook, read_force(rulebook, document))
        rates.spend(request, rates.PDFS, when=self.format_name == "pdf")
        return attachment(verdict, FORMATS[self.format_name], layout)
