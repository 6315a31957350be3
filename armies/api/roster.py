"""POST /api/v1/roster/pdf/, roster/html/, roster/text/ and roster/csv/"""

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..engine.document import read_force
from ..engine.evaluate import evaluate
from ..roster.attachments import attachment
from ..roster.formats import FORMATS
from ..roster.layout import read_layout
from ..services import rates
from .bodies import posted_json

# The JSON document is what the caller sent.
ROSTER_FORMATS = tuple(name for name in FORMATS if name != "json")


class Roster(APIView):
    """Takes a force document and gives its roster, legal or not. Saves nothing."""

    authentication_classes = ()
    format_name = "pdf"

    def post(self, request: Request) -> HttpResponse:
        document, asked = posted_json(request), request.query_params
        layout = read_layout(asked.get("paper"), asked.getlist("parts"))
        rulebook = current_rulebook()
        verdict = evaluate(rulebook, read_force(rulebook, document))
        rates.spend(request, rates.PDFS, when=self.format_name == "pdf")
        return attachment(verdict, FORMATS[self.format_name], layout)
