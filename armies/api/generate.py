"""POST /api/v1/generate/"""

from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..catalogue import current_rulebook
from ..common import heavy
from ..common.bodies import posted_json
from ..common.schema import error_responses
from ..common.serializers import texts
from ..engine.generator import complete, read_order
from ..engine.generator.request import REQUEST
from ..services import rates
from ..web.serializers import JudgedForceSerializer, ShapeSerializer

EXAMPLE = {"scenario": "hotel-meurice", "side": "french", "points": 1000, "seed": 7}


@extend_schema_serializer(examples=[OpenApiExample("A force for scenario 7", EXAMPLE)])
class OrderSerializer(ShapeSerializer):
    shape = REQUEST


class GeneratedSerializer(JudgedForceSerializer):
    seed = serializers.IntegerField(help_text="The one given, or the one drawn.")
    notes = texts("What changed in the units given, and any points that can't be spent.")


class GenerateView(APIView):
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
        heavy.expect_points(order.force.points)
        completed = complete(rulebook, order.force, order.seed, order.style, order.selectors)
        reply = {"force": completed.force, "verdict": completed.verdict, "notes": completed.notes}
        return Response(GeneratedSerializer(reply | {"seed": order.seed}).data)
