"""POST /api/v1/generate/"""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common.bodies import posted_json
from ..common.schema import error_responses
from ..engine.document import write_force
from ..engine.fixes import verdict_json
from ..engine.generator import complete, read_order
from ..services import rates
from .shapes.generating import GeneratedSerializer, OrderSerializer


class Generate(APIView):
    """Builds a legal force that spends the allowance, or completes one. Saves nothing."""

    authentication_classes = ()

    @extend_schema(
        tags=["Forces"],
        request=OrderSerializer,
        responses={200: GeneratedSerializer, **error_responses(400, 413, 422, 429)},
    )
    def post(self, request: Request) -> Response:
        data = posted_json(request)
        rulebook = current_rulebook()
        order = read_order(rulebook, data)
        rates.spend(request, rates.GENERATING)
        completed = complete(rulebook, order.force, order.seed, order.style, order.selectors)
        return Response(
            {
                "force": write_force(completed.force),
                "verdict": verdict_json(completed.verdict),
                "seed": order.seed,
                "notes": list(completed.notes),
            }
        )
