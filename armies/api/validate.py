"""POST /api/v1/validate/"""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common.bodies import posted_json
from ..common.schema import error_responses
from ..engine.document import read_force
from ..engine.evaluate import evaluate
from ..engine.fixes import verdict_json
from ..web.serializers import ForceSerializer, VerdictSerializer


class ValidateView(APIView):
    """Takes a force document and gives its verdict, legal or not. Saves nothing."""

    authentication_classes = ()

    @extend_schema(
        tags=["Forces"],
        request=ForceSerializer,
        responses={200: VerdictSerializer, **error_responses(400, 413, 429)},
    )
    def post(self, request: Request) -> HttpResponse:
        document = posted_json(request)
        rulebook = current_rulebook()
        verdict = verdict_json(evaluate(rulebook, read_force(rulebook, document)))
        # This is the busiest route, and a DRF Response renders itself in a slower way.
        return HttpResponse(JSONRenderer().render(verdict), content_type="application/json")
