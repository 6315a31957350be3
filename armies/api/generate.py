"""POST /api/v1/generate/"""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..engine.document import write_force
from ..engine.fixes import verdict_json
from ..engine.generator import complete, read_order
from .bodies import posted_json


class Generate(APIView):
    """Builds a legal force that spends the allowance, or completes one. Saves nothing."""

    authentication_classes = ()

    def post(self, request: Request) -> Response:
        data = posted_json(request)
        rulebook = current_rulebook()
        order = read_order(rulebook, data)
        completed = complete(rulebook, order.force, order.seed, order.style, order.selectors)
        return Response(
            {
                "force": write_force(completed.force),
                "verdict": verdict_json(completed.verdict),
                "seed": order.seed,
                "notes": list(completed.notes),
            }
        )
