"""POST /api/v1/roster/pdf/, roster/html/, roster/text/, roster/csv/ and roster/json/"""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common import heavy
from ..common.bodies import posted_json
from ..common.schema import RouteSchema, error_responses, file_response
from ..engine.document import read_force
from ..engine.evaluate import evaluate
from ..roster import build_roster
from ..roster.formats import FORMATS, attachment
from ..roster.print_options import PAPERS, PARTS, read_print_options
from ..services import rates
from ..web.roster_serializers import RosterSerializer
from ..web.serializers import ForceSerializer

# The `json` export is the document that the caller sent, so roster/json/ is another view.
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


class RosterDataView(APIView):
    """Takes a force document and gives its roster as data, legal or not. Saves nothing."""

    authentication_classes = ()

    @extend_schema(
        tags=["Forces"],
        request=ForceSerializer,
        responses={200: RosterSerializer, **error_responses(400, 413, 429)},
    )
    def post(self, request: Request) -> Response:
        document, rulebook = posted_json(request, heavy.LARGE_JOBS), current_rulebook()
        verdict = evaluate(rulebook, read_force(rulebook, document))
        heavy.expect_units(len(verdict.resolved.units), heavy.LARGE_JOBS)
        return Response(RosterSerializer(build_roster(verdict), context={"verdict": verdict}).data)
