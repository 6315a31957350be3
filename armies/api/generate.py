"""POST /api/v1/generate/"""

from typing import Any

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
from ..engine.generator.request import REQUEST, complete_order, read_order
from ..services import rates
from ..web.serializers import JudgedForceSerializer, ShapeSerializer

EXAMPLE = {"scenario": "hotel-meurice", "side": "french", "points": 1000, "seed": 7}
OWNED_EXAMPLE = {
    "scenario": "police-prefecture",
    "side": "german",
    "points": 750,
    "style": "historical",
    "collection": {
        "figures": {"german": {"rifle": 30, "smg": 6, "lmg": 3}},
        "models": {"german-mmg-team": 1, "german-truck": 2, "panther": 1, "panzer-35h": 1},
        "counts_as": {"panzer-35r": "panzer-35h"},
    },
    "exclude": ["german-medic"],
}


@extend_schema_serializer(
    examples=[
        OpenApiExample("A force for scenario 7", EXAMPLE),
        OpenApiExample("The historical force, from a collection", OWNED_EXAMPLE),
    ]
)
class OrderSerializer(ShapeSerializer):
    shape = REQUEST


class BorrowedSerializer(serializers.Serializer[Any]):
    what = serializers.CharField(
        help_text="A model's slug, or a figure as ARMY/WEAPON. ARMY/any is any of that army's."
    )
    count = serializers.IntegerField(min_value=1)


class GeneratedSerializer(JudgedForceSerializer):
    seed = serializers.IntegerField(help_text="The one given, or the one drawn.")
    notes = texts("What changed in the units given, and any points that can't be spent.")
    to_borrow = BorrowedSerializer(
        many=True, help_text="What the collection lacks. Empty if there is no collection."
    )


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
        completed = complete_order(rulebook, order)
        reply = {"force": completed.force, "verdict": completed.verdict, "notes": completed.notes}
        to_borrow = [{"what": item, "count": count} for item, count in completed.to_borrow.items()]
        return Response(
            GeneratedSerializer(reply | {"seed": order.seed, "to_borrow": to_borrow}).data
        )
